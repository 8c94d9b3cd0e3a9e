// The server as a child of the terminal program, for "Host a table". It tells its parent its port
// or its trouble, and ends when the parent lets go or dies.
import { unwrap } from "@pegbox/core";
import { reasonOf } from "@pegbox/play";
import { closeOnSignal, serve } from "./serve.ts";
import { serveFiles } from "./serveFiles.ts";
import { readSettings } from "./settings.ts";
import { SITE } from "./siteFolder.ts";

process.on("disconnect", () => process.kill(process.pid, "SIGTERM"));
try {
  const server = await serve(unwrap(readSettings(process.env)), serveFiles(SITE));
  closeOnSignal(server);
  process.send?.({ port: server.port });
} catch (error) {
  process.send?.({ problem: reasonOf(error) });
}
