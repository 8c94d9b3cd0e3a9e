import { createRequire } from "node:module";
import { networkInterfaces } from "node:os";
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

if (!/^$|^postgres(ql)?:\/\//.test(process.env.DATABASE_URL ?? "")) {
  console.error("DATABASE_URL must start with postgres://. Leave it unset to use SQLite.");
  process.exit(2);
}

build("web", join(".next", "BUILD_ID"));

if (host === "0.0.0.0" || host === "::") {
  for (const { address, family, internal } of Object.values(networkInterfaces()).flatMap(
    (list) => list ?? [],
  )) {
    if (family === "IPv4" && !internal) console.error(`Friends can open http://${address}:${port}`);
  }
} else if (/^(localhost|127\.|::1)/.test(host)) {
  console.error("Only this computer can connect. To let friends in: HOST=0.0.0.0 npm run web");
}

// Loaded into this process, the server gets signals first hand and leaves no child behind.
const next = createRequire(join(app, "package.json")).resolve("next/dist/bin/next");
process.env.NEXT_TELEMETRY_DISABLED = "1";
process.env.NEXT_MANUAL_SIG_HANDLE = "1";
process.argv = [process.execPath, next, "start", app, "--port", port, "--hostname", host];
await import(pathToFileURL(next).href);
