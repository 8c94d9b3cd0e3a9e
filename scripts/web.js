import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build, ROOT } from "./setup.js";

const app = join(ROOT, "apps", "web");
const port = process.env.PORT || "3000";
const host = process.env.HOST || "127.0.0.1";

if (!/^\d{1,5}$/.test(port) || Number(port) > 65535) {
  console.error(`PORT must be a number from 0 to 65535, not ${JSON.stringify(port)}.`);
  process.exit(2);
}

build("web", join(".next", "BUILD_ID"));

// Loaded into this process, the server gets signals first hand and leaves no child behind.
const next = createRequire(join(app, "package.json")).resolve("next/dist/bin/next");
process.env.NEXT_TELEMETRY_DISABLED = "1";
process.argv = [process.execPath, next, "start", app, "--port", port, "--hostname", host];
await import(pathToFileURL(next).href);
