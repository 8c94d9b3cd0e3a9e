import type { IncomingMessage, ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { RefusalError, refuse } from "@pegbox/core";
import { m } from "@pegbox/messages/tables-refusals";
import type { JobRunner, Jobs } from "@pegbox/play";
import { type DestinationStream, pino } from "pino";
import type { HostedGames } from "./hosted.ts";
import { type Answer, answerRefusal, sendAnswer } from "./http/answers.ts";
import { createRoutes } from "./http/routes.ts";
import { createStreams } from "./http/streams.ts";
import { createThrottle } from "./http/throttle.ts";
import { LIMITS, type Limits } from "./limits.ts";
import { createPool } from "./pool.ts";
import { openBackend } from "./store/open.ts";
import { openStore } from "./store/store.ts";
import { createTableCache } from "./tableCache.ts";
import { startUptime } from "./uptime.ts";

export interface ServerOptions {
  readonly games: HostedGames;
  /** A `postgres://` URL, or else the path of a SQLite file. */
  readonly database: string;
  /** Makes a job runner whose worker serves the same games' jobs: see `loadJobs`. */
  newRunner(): JobRunner<Jobs>;
  /** Whether the caller's address is to be taken from X-Forwarded-For. */
  readonly behindProxy?: boolean;
  readonly limits?: Partial<Limits>;
  readonly logLevel?: string;
  /** Gets a line of JSON for each thing that is logged. By default, stdout does. */
  readonly logTo?: DestinationStream;
}

/**
 * The authority over tables. It speaks Node's own HTTP and no framework's: under load, the web's
 * Request and streams cost more than all the rest of a move.
 */
export interface TableServer {
  handle(request: IncomingMessage, response: ServerResponse): void;
  /** Ends the streams, lets the requests under way finish, and closes the database. */
  close(): Promise<void>;
}

const LONGEST_DRAIN_MS = 5000;

const UNAVAILABLE = refuse("unavailable", m.unavailable()).error;

export function answerUnavailable(response: ServerResponse): void {
  sendAnswer(response, answerRefusal(UNAVAILABLE));
}

export async function startTableServer(options: ServerOptions): Promise<TableServer> {
  const limits = { ...LIMITS, ...options.limits };
  const log = pino(
    {
      level: options.logLevel ?? "info",
      base: { pid: process.pid },
      // A database's error may quote the row that it is about, seed and all.
      serializers: { err: ({ name, message, code, stack }) => ({ name, message, code, stack }) },
    },
    options.logTo,
  );
  const store = await openStore(await openBackend(options.database, limits.lockWaitSeconds * 1000));
  const uptime = await startUptime(store).catch(async (error: unknown) => {
    await store.close();
    throw error;
  });
  const pool = createPool(options.newRunner);
  const services = { games: options.games, store, pool, uptime, limits, log };
  const cache = createTableCache(services);
  const routes = createRoutes(cache, createStreams(cache, limits), services);
  const requests = createThrottle(limits.requestsPerAddress, "requests");
  const underWay = new Set<Promise<void>>();
  let closing: Promise<void> | undefined;

  function addressOf({ headers, socket }: IncomingMessage): string {
    // Anyone can write this header, but its last entry is the one that the proxy itself added.
    const forwarded = String(headers["x-forwarded-for"] ?? "")
      .split(",")
      .at(-1)
      ?.trim();
    return (options.behindProxy && forwarded) || (socket.remoteAddress ?? "");
  }

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const began = performance.now();
    const [pathname = "", search] = (request.url ?? "").split("?");
    const id = /^\/api\/tables\/([^/]+)/.exec(pathname)?.[1] ?? "";
    const path = pathname.replace(/^(\/api\/tables\/)[^/]+/, "$1ID");
    const name = `${request.method} ${path}`;
    const route = routes.get(name);
    const call = {
      request,
      response,
      query: new URLSearchParams(search),
      address: addressOf(request),
      id,
    };
    let reply: Answer | null;
    try {
      await requests(call.address);
      reply = route ? await route(call) : answerNoRoute(path);
    } catch (error) {
      if (!(error instanceof RefusalError)) log.error({ err: error }, "a request failed");
      reply = answerRefusal(error instanceof RefusalError ? error.refusal : UNAVAILABLE);
    }
    if (reply !== null && !response.headersSent) sendAnswer(response, reply);
    // A whole id is an invitation, and a path that is no route is the caller's own text.
    const status = response.statusCode;
    const line = { route: route && name, table: id.slice(0, 6) || undefined, status };
    log[status === 201 || status >= 400 ? "info" : "debug"](
      { ...line, ms: Math.round(performance.now() - began) },
      "request",
    );
  }

  function answerNoRoute(path: string): Answer {
    const method = ["GET", "POST"].find((known) => routes.has(`${known} ${path}`));
    return method === undefined
      ? answerRefusal(refuse("no-route", m.noRoute()).error)
      : {
          ...answerRefusal(refuse("wrong-method", m.wrongMethod({ method })).error),
          headers: { allow: method },
        };
  }

  async function close(): Promise<void> {
    // A caller that never finishes its request must not keep the server from ending.
    await Promise.race([Promise.all(underWay), sleep(LONGEST_DRAIN_MS, null, { ref: false })]);
    await cache.close();
    pool.close();
    await uptime.close();
    await store.close();
    log.info("tables closed");
  }

  log.info({ database: store.name }, "tables open");
  return {
    handle(request, response) {
      if (closing !== undefined) return answerUnavailable(response);
      const handling = handle(request, response).finally(() => underWay.delete(handling));
      underWay.add(handling);
    },
    close() {
      closing ??= close();
      return closing;
    },
  };
}
