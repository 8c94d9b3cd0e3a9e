// The server as a program, which `npm run web` starts.
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { reasonOf } from "@pegbox/play";
import { closeOnSignal, serve } from "./serve.ts";
import { serveFiles } from "./serveFiles.ts";
import { readSettings } from "./settings.ts";

const SITE = join(import.meta.dirname, "..", "site");

function fail(reason: string): never {
  console.error(reason);
  process.exit(2);
}

function whoCanConnect(host: string, port: number): string[] {
  if (/^(localhost|127\.|::1)/.test(host)) {
    return ["Only this computer can connect. To let friends in: HOST=0.0.0.0 npm run web"];
  }
  if (host !== "0.0.0.0" && host !== "::") return [];
  return Object.values(networkInterfaces())
    .flatMap((list) => list ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => `Friends can open http://${address}:${port}`);
}

const read = readSettings(process.env);
const settings = read.ok ? read.value : fail(read.error.reason);
const server = await serve(settings, serveFiles(SITE)).catch((error: unknown) =>
  fail(`Pegbox cannot be served (${reasonOf(error)}). PORT and HOST choose another address.`),
);
closeOnSignal(server);
console.error(
  [`Pegbox is ready at ${server.url}`, ...whoCanConnect(settings.host, server.port)].join("\n"),
);
