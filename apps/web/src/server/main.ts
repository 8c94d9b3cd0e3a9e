// The server as a program, which `pegbox serve` and `npm run web` start.

import { networkInterfaces } from "node:os";
import { t } from "@pegbox/messages/web-server";
import { reasonOf } from "@pegbox/play";
import { closeOnSignal, serve } from "./serve.ts";
import { serveFiles } from "./serveFiles.ts";
import { readSettings } from "./settings.ts";
import { SITE } from "./siteFolder.ts";

function fail(reason: string): never {
  console.error(reason);
  process.exit(2);
}

function whoCanConnect(host: string, port: number): string[] {
  if (/^(localhost|127\.|::1)/.test(host)) {
    return [t.localOnly()];
  }
  if (host !== "0.0.0.0" && host !== "::") return [];
  return Object.values(networkInterfaces())
    .flatMap((list) => list ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => t.friendsCanOpen({ url: `http://${address}:${port}` }));
}

const read = readSettings(process.env);
const settings = read.ok ? read.value : fail(read.error.reason);
const server = await serve(settings, serveFiles(SITE)).catch((error: unknown) =>
  fail(t.cannotServe({ why: reasonOf(error) })),
);
closeOnSignal(server);
console.error(
  [t.ready({ url: server.url }), ...whoCanConnect(settings.host, server.port)].join("\n"),
);

export const { url, port } = server;
