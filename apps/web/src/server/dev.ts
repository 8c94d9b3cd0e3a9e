// The same server for `pnpm dev`, with Next making each page as it is asked for.
import { join } from "node:path";
import { unwrap } from "@pegbox/core";
import next from "next";
import { securityHeaders } from "./securityHeaders.ts";
import { closeOnSignal, serve } from "./serve.ts";
import { readSettings } from "./settings.ts";

const APP = join(import.meta.dirname, "..", "..");
const HEADERS = securityHeaders({ dev: true });

const settings = { ...unwrap(readSettings(process.env)), host: "127.0.0.1" };
const pages = next({ dir: APP, hostname: settings.host, port: settings.port, dev: true });
await pages.prepare();
const servePage = pages.getRequestHandler();
const server = await serve(settings, (request, response) => {
  request.url = request.url?.replace(/^\/table\/[^/?]+/, "/table/shell");
  void servePage(request, response.setHeaders(HEADERS));
});
closeOnSignal(server);
console.log(server.url);
