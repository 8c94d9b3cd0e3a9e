import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { build } from "./setup.js";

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

// Loaded into this process, the server gets signals first hand and leaves no child behind.
Object.assign(process.env, { NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1" });
const { serve } = await import("../apps/web/serve.js");
try {
  console.error(`Pegbox is ready at ${await serve({ host, port: Number(port) })}`);
} catch (error) {
  const reason = error instanceof Error ? error.message : error;
  console.error(`Pegbox cannot be served (${reason}). PORT and HOST choose another address.`);
  process.exit(2);
}

if (host === "0.0.0.0" || host === "::") {
  for (const { address, family, internal } of Object.values(networkInterfaces()).flatMap(
    (list) => list ?? [],
  )) {
    if (family === "IPv4" && !internal) console.error(`Friends can open http://${address}:${port}`);
  }
} else if (/^(localhost|127\.|::1)/.test(host)) {
  console.error("Only this computer can connect. To let friends in: HOST=0.0.0.0 npm run web");
}
