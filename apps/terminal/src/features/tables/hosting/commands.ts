import { readdir } from "node:fs/promises";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { printable, quote } from "@pegbox/core";
import { m, t } from "@pegbox/messages/terminal-hosting";
import { reasonOf } from "@pegbox/play";
import { reject } from "../../../frame/exit.ts";
import type { GlobalFlags } from "../../../frame/flags.ts";
import { answer, print } from "../../../frame/output.ts";
import { siteBuilder, webProgram } from "./webApp.ts";

const HIGHEST_PORT = 65535;

interface ServeFlags extends GlobalFlags {
  readonly port?: number;
  readonly host?: string;
}

interface SiteFlags extends GlobalFlags {
  readonly base?: string;
}

/** The server runs in this process, so it gets signals first hand. It reads its own settings. */
export async function serve({ port, host, json }: ServeFlags): Promise<void> {
  if (port !== undefined && port > HIGHEST_PORT) reject(m.badPort({ port: `${port}` }));
  if (port !== undefined) process.env.PORT = `${port}`;
  if (host !== undefined) process.env.HOST = host.trim().replace(/^\[(.*)\]$/, "$1");
  const server = await load<{ url: string; port: number }>("main");
  if (json) print(JSON.stringify({ url: server.url, port: server.port }));
}

export async function writeSite(path: string, flags: SiteFlags): Promise<void> {
  const base = parseBase(flags.base ?? "/");
  const folder = resolve(path);
  const held = await readdir(folder).catch((): string[] => []);
  // An earlier copy may be written over. Its old scripts stay, for the pages that are still open.
  const isCopy = held.includes("_next") && held.includes("sw.js") && held.includes(".nojekyll");
  if (!isCopy && held.some((name) => !name.startsWith("."))) {
    reject(m.notEmpty({ folder: printable(path) }));
  }
  const { copySite } = await load<{ copySite(folder: string, base: string): Promise<void> }>(
    "copy-site",
  );
  await copySite(folder, base).catch((error: unknown) =>
    reject(m.cannotWrite({ why: reasonOf(error) })),
  );
  answer(flags, { folder, base: `${base}/` }, () => [
    t.written({ folder: printable(path), base: `${base}/` }),
  ]);
}

/** Takes a path with or without its slashes, or the whole address. Gives "" or "/games/pegbox". */
function parseBase(text: string): string {
  const parts = text
    .trim()
    .replace(/^https?:\/\/[^/]*/i, "")
    .split("/")
    .filter((part) => part !== "");
  // The path goes into scripts, styles and pages, so it must need escaping in none of them.
  const plain = parts.every((part) =>
    /^(?!\.+$|_next$)([\p{L}\p{N} _.~@+-]|%[\da-f]{2})+$/iu.test(part),
  );
  if (!plain) reject(m.badBase({ text: quote(text) }));
  return parts.map((part) => `/${encodeURI(part).replaceAll("%25", "%")}`).join("");
}

async function load<Exports>(name: "main" | "copy-site"): Promise<Exports> {
  if (siteBuilder() !== undefined) process.stderr.write(`${t.building()}\n`);
  return import(pathToFileURL(await webProgram(name)).href);
}
