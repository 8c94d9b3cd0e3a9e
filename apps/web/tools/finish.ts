// Runs on the site that Next has exported.
import { join } from "node:path";
import { buildServiceWorker } from "./buildServiceWorker.ts";
import { compress } from "./compress.ts";
import { writeNotices } from "./notices.ts";

const SITE = join(import.meta.dirname, "..", "dist", "site");

await buildServiceWorker(SITE);
writeNotices(SITE);
await compress(SITE);
