import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { reasonOf, threadThinker } from "@pegbox/play";
import { answerUnavailable, startTableServer, type TableServer } from "@pegbox/tables/server";
import envPaths from "env-paths";

const RETRY_MS = 2000;

/** Opens the tables. Until their database answers, the rest of the site works without them. */
export function serveTables(): void {
  const { DATABASE_URL, PEGBOX_HOME, PEGBOX_BEHIND_PROXY, PEGBOX_LOG } = process.env;
  const home = PEGBOX_HOME || envPaths("pegbox", { suffix: "" }).data;
  let retry: NodeJS.Timeout | undefined;
  let server = start();

  function start(): Promise<TableServer | undefined> {
    return startTableServer({
      database: DATABASE_URL || join(/* turbopackIgnore: true */ home, "tables.sqlite"),
      behindProxy: PEGBOX_BEHIND_PROXY === "1",
      logLevel: PEGBOX_LOG || "info",
      newThinker: () => threadThinker(() => new Worker(new URL("./botWorker.ts", import.meta.url))),
    }).catch((error: unknown) => {
      console.error(`The tables' database cannot be opened (${reasonOf(error)}). Trying again.`);
      retry = setTimeout(() => {
        server = start();
      }, RETRY_MS);
      return undefined;
    });
  }

  const tables: TableServer = {
    handle: (request, response) =>
      void server.then((open) =>
        open ? open.handle(request, response) : answerUnavailable(response),
      ),
    async close() {
      await (await server)?.close();
      clearTimeout(retry);
    },
  };
  // Next bundles this file and serve.js stands outside the bundle, so they can share only a global.
  (globalThis as { takeTables?(tables: TableServer): void }).takeTables?.(tables);
}
