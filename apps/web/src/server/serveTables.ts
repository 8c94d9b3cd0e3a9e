import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { reasonOf, threadThinker } from "@pegbox/play";
import { startTableServer, type TableServer } from "@pegbox/tables/server";
import envPaths from "env-paths";
import { addressOf, stampAddresses } from "./address.ts";
import { shared } from "./handler.ts";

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

  stampAddresses(PEGBOX_BEHIND_PROXY === "1");
  shared.pegboxTables = async (request) =>
    (await server)?.handle(request, addressOf(request)) ??
    Response.json(
      { error: "The tables' database cannot be reached.", code: "unavailable" },
      { status: 503 },
    );

  async function stop(): Promise<void> {
    await (await server)?.close();
    clearTimeout(retry);
    // `npm run web` takes the signals from Next, which would exit before the database is closed.
    if (process.env.NEXT_MANUAL_SIG_HANDLE) process.exit(0);
  }
  process.once("SIGTERM", stop).once("SIGINT", stop);
}
