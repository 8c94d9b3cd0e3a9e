// Runs on the site that Next has exported.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildServiceWorker } from "./buildServiceWorker.ts";
import { compress } from "./compress.ts";
import { manifest } from "./manifest.ts";
import { writeNotices } from "./notices.ts";

const SITE = join(import.meta.dirname, "..", "dist", "site");

writeFileSync(join(SITE, "manifest.webmanifest"), JSON.stringify(manifest()));
await buildServiceWorker(SITE);
writeNotices(SITE);
await compress(SITE);
