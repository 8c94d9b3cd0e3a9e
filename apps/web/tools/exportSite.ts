// Has Next export the site once in each language, so that a page carries only its own words.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, renameSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { LANGUAGES } from "@pegbox/messages";

const WEB = join(import.meta.dirname, "..");
const SITE = join(WEB, "dist", "site");
const NEXT = createRequire(import.meta.url).resolve("next/dist/bin/next");

for (const language of LANGUAGES) {
  const env = { ...process.env, PEGBOX_EXPORT_LANGUAGE: language };
  execFileSync(process.execPath, [NEXT, "build"], { cwd: WEB, env, stdio: "inherit" });
  if (language === "en") continue;
  // Scripts and styles are named after their contents, so all languages share one folder of them.
  const folder = join(SITE, language);
  cpSync(join(folder, "_next"), join(SITE, "_next"), { recursive: true });
  for (const shared of ["_next", ...readdirSync(join(WEB, "public"))]) {
    rmSync(join(folder, shared), { recursive: true });
  }
  renameSync(join(folder, "index.html"), `${folder}.html`);
}
