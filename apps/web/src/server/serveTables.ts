import { Worker } from "node:worker_threads";
import { t } from "@pegbox/messages/web-server";
import { reasonOf, threadRunner } from "@pegbox/play";
import { answerUnavailable, startTableServer, type TableServer } from "@pegbox/tables/server";
import { HOSTED_GAMES } from "@pegbox/tables/server/games";
import type { Settings } from "./settings.ts";

const RETRY_MS = 2000;
const BOT_WORKER = new URL("./bot-worker.mjs", import.meta.url);

/** Opens the tables. Until their database answers, the rest of the site works without them. */
export function serveTables({ database, behindProxy, logLevel }: Settings): TableServer {
  let reported = "";
  let retry: NodeJS.Timeout | undefined;
  let server = start();

  function start(): Promise<TableServer | undefined> {
    return startTableServer({
      games: HOSTED_GAMES,
      database,
      behindProxy,
      logLevel,
      newRunner: () => threadRunner(() => new Worker(BOT_WORKER)),
    }).catch((error: unknown) => {
      const problem = t.noDatabase({ why: reasonOf(error) });
      if (problem !== reported) console.error(problem);
      reported = problem;
      retry = setTimeout(() => {
        server = start();
      }, RETRY_MS);
      return undefined;
    });
  }

  return {
    handle: (request, response) =>
      void server.then((open) =>
        open ? open.handle(request, response) : answerUnavailable(response),
      ),
    async close() {
      await (await server)?.close();
      clearTimeout(retry);
    },
  };
}
