import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { createInlineRunner } from "@pegbox/play";
import { startTableServer } from "@pegbox/tables/server";
import { HOSTED_GAMES } from "@pegbox/tables/server/games";
import { loadJobs } from "@pegbox/tables/server/jobs";
import { onTestFinished } from "vitest";
import { scratch } from "../support/pegbox.ts";

/** The address of a table server that lasts as long as the test. */
export async function serveTables() {
  const jobs = await loadJobs(HOSTED_GAMES);
  const tables = await startTableServer({
    games: HOSTED_GAMES,
    database: join(scratch(), "tables.sqlite"),
    newRunner: () => createInlineRunner(jobs),
    logLevel: "silent",
  });
  const http = createServer(tables.handle);
  await once(http.listen(0, "127.0.0.1"), "listening");
  onTestFinished(async () => {
    await tables.close();
    http.close().closeAllConnections();
  });
  return `http://127.0.0.1:${http.address().port}`;
}
