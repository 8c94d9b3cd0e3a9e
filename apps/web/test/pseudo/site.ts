import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import { startSite } from "../site.ts";

const WEB = join(import.meta.dirname, "..", "..");
const PSEUDO = join(WEB, "..", "..", "packages", "messages", "test", "pseudo.js");
const SCRIPT = readFileSync(PSEUDO, "utf8");
/** What the build drew, in English. Without it, the browser draws the page afresh. */
const DRAWN =
  /<title.*?<\/title>|<meta name="description".*?>|(?<=id="__next">).*(?=<\/div><script id="__NEXT_DATA__")/gs;

// In a context of its own, or the other tests in this process would speak it too.
const accented = runInNewContext(`${SCRIPT}pegboxPseudo`);

/** Matches a pattern's English in either language. */
export function either(pattern: string) {
  const letters = /\\.|[a-z]/gi;
  return new RegExp(
    pattern.replace(letters, (at) => (at[1] ? at : `[${at}${accented(at)}]`)),
    "i",
  );
}

/** Serves a copy of the site with the pseudo-language in its scripts, workers and server. */
export function startPseudoSite(worker: number) {
  // From here the server finds its packages.
  const scratch = join(WEB, "node_modules", ".cache", `pseudo-${worker}`);
  rmSync(scratch, { recursive: true, force: true });
  cpSync(join(WEB, "dist"), scratch, {
    recursive: true,
    filter: (path) => !/\.(br|gz)$/.test(path),
  });
  for (const name of readdirSync(join(scratch, "site"), { recursive: true })) {
    const path = join(scratch, "site", name);
    if (name.endsWith(".js")) writeFileSync(path, SCRIPT + readFileSync(path, "utf8"));
    if (name.endsWith(".html")) writeFileSync(path, readFileSync(path, "utf8").replace(DRAWN, ""));
  }
  return startSite(join(scratch, "home"), {
    script: join(scratch, "server", "main.mjs"),
    env: { NODE_OPTIONS: `--import=${pathToFileURL(PSEUDO)}` },
  });
}
