import { readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const APP = join(import.meta.dirname, "..");

/** Writes the licences of the libraries and fonts that the app and our own packages depend on. */
export function writeNotices(site: string): void {
  const notices = [...new Set(librariesOf(APP))].map(noticeOf).sort();
  writeFileSync(join(site, "THIRD-PARTY-NOTICES.txt"), notices.join("\n---\n\n"));
}

function readManifest(folder: string): { name: string; license?: string; dependencies?: object } {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

function librariesOf(folder: string): string[] {
  return Object.keys(readManifest(folder).dependencies ?? {}).flatMap((name) => {
    const installed = realpathSync(join(folder, "node_modules", name));
    return name.startsWith("@pegbox/") ? librariesOf(installed) : [installed];
  });
}

function noticeOf(folder: string): string {
  const { name, license } = readManifest(folder);
  const file = readdirSync(folder).find((found) => /^licen[cs]e/i.test(found));
  return `${name} (${license})\n\n${file ? readFileSync(join(folder, file), "utf8") : ""}`;
}
