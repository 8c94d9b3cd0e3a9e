// Runs on the site that Next has exported.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { LANGUAGES, translate } from "@pegbox/messages";
import { languagePrefix } from "../src/frame/language.ts";
import { buildServiceWorker } from "./buildServiceWorker.ts";
import { compress } from "./compress.ts";
import { manifest } from "./manifest.ts";
import { writeNotices } from "./notices.ts";

const SITE = join(import.meta.dirname, "..", "dist", "site");

for (const language of LANGUAGES) {
  translate(
    language,
    language === "en" ? {} : (await import(`@pegbox/messages/${language}`)).areas,
  );
  writeFileSync(join(SITE, languagePrefix(), "manifest.webmanifest"), JSON.stringify(manifest()));
}
await buildServiceWorker(SITE);
writeNotices(SITE);
await compress(SITE);
