import { setTimeout as sleep } from "node:timers/promises";
import { RefusalError } from "@pegbox/core";
import type { Jobs, Thinker } from "@pegbox/play";
import { type DestinationStream, pino } from "pino";
import { createHall } from "./hall.ts";
import { answerRefusal } from "./http/answers.ts";
import { createRoutes } from "./http/routes.ts";
import { createStreams } from "./http/streams.ts";
import { createThrottle } from "./http/throttle.ts";
import { LIMITS, type Limits } from "./limits.ts";
import { createPool } from "./pool.ts";
import { postgresBackend } from "./store/postgres.ts";
import { sqliteBackend } from "./store/sqlite.ts";
import { openStore } from "./store/store.ts";

export interface ServerOptions {
  /** A `postgres://` URL, or else the path of a SQLite file. */
  readonly database: string;
  /** Makes a thinker whose worker serves `tableJobs`. */
  newThinker(): Thinker<Jobs>;
  readonly limits?: Partial<Limits>;
  readonly logLevel?: string;
  /** Gets a line of JSON for each thing that is logged. By default, stdout does. */
  readonly logTo?: DestinationStream;
}

/** The authority over tables. It knows the web's Request and Response, and no framework. */
export interface TableServer {
  /** Never rejects. `address` is where the request came from, for the limits. */
  handle(request: Request, address: string): Promise<Response>;
  /** Ends the streams, lets the requests under way finish, and closes the database. */
  close(): Promise<void>;
}

const LONGEST_DRAIN_MS = 5000;

const UNAVAILABLE = {
  code: "unavailable",
  reason: "The server cannot do that just now. Try again.",
};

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
  const onPostgres = /^postgres(ql)?:\/\//.test(options.database);
  const store = await openStore((onPostgres ? postgresBackend : sqliteBackend)(options.database));
  const pool = createPool(options.newThinker);
  const services = { store, pool, log, entriesPerTable: limits.entriesPerTable };
  const hall = createHall(services, limits.idleDays);
  const streams = createStreams(hall, limits);
  const routes = createRoutes(hall, streams, services, limits);
  const requests = createThrottle(limits.requestsPerAddress, "requests");
  const underWay = new Set<Promise<Response>>();
  let closing: Promise<void> | undefined;

  async function handle(request: Request, address: string): Promise<Response> {
    const began = performance.now();
    const { pathname } = new URL(request.url);
    const id = /^\/api\/tables\/([^/]+)/.exec(pathname)?.[1] ?? "";
    const path = pathname.replace(/^(\/api\/tables\/)[^/]+/, "$1ID");
    const name = `${request.method} ${path}`;
    const route = routes.get(name);
    let response: Response;
    try {
      await requests(address);
      response = route ? await route({ request, address, id }) : answerNoRoute(path);
    } catch (error) {
      if (!(error instanceof RefusalError)) log.error({ err: error }, "a request failed");
      response = answerRefusal(error instanceof RefusalError ? error.refusal : UNAVAILABLE);
    }
    // A whole id is an invitation, and a path that is no route is the caller's own text.
    const line = {
      route: route && name,
      table: id.slice(0, 6) || undefined,
      status: response.status,
    };
    const notable = response.status === 201 || response.status >= 400;
    log[notable ? "info" : "debug"](
      { ...line, ms: Math.round(performance.now() - began) },
      "request",
    );
    return response;
  }

  function answerNoRoute(path: string): Response {
    const method = ["GET", "POST"].find((known) => routes.has(`${known} ${path}`));
    if (method === undefined)
      return answerRefusal({ code: "no-route", reason: "There is no such route." });
    const response = answerRefusal({ code: "wrong-method", reason: `That route takes ${method}.` });
    response.headers.set("allow", method);
    return response;
  }

  async function close(): Promise<void> {
    streams.close();
    // A caller that never finishes its request must not keep the server from ending.
    await Promise.race([Promise.all(underWay), sleep(LONGEST_DRAIN_MS, null, { ref: false })]);
    await hall.close();
    pool.close();
    await store.close();
    log.info("tables closed");
  }

  log.info({ database: onPostgres ? "postgres" : "sqlite" }, "tables open");
  return {
    handle(request, address) {
      if (closing !== undefined) return Promise.resolve(answerRefusal(UNAVAILABLE));
      const response = handle(request, address).finally(() => underWay.delete(response));
      underWay.add(response);
      return response;
    },
    close() {
      closing ??= close();
      return closing;
    },
  };
}
