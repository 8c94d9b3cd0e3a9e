import type { IncomingMessage, ServerResponse } from "node:http";
import { ok, type Reader, RefusalError, refuse, type Seat, unwrap } from "@pegbox/core";
import { m } from "@pegbox/messages/tables-refusals";
import {
  closeTable,
  countdownOver,
  createTable,
  grantSeat,
  leave,
  makeMove,
  rematch,
  seatBots,
  seatOf,
  setStandIn,
} from "../actions.ts";
import type { Decide, LiveTable, Services } from "../liveTable.ts";
import { newToken, tableIdOf } from "../secrets.ts";
import { recordOf, snapshotOf } from "../snapshot.ts";
import { statusOf, type Table } from "../table.ts";
import type { TableCache } from "../tableCache.ts";
import { type Answer, answer } from "./answers.ts";
import { BODIES, cleanChat, cleanName, readBody } from "./bodies.ts";
import type { Streams } from "./streams.ts";
import { createThrottle } from "./throttle.ts";

const NO_SEAT = refuse("no-token", m.noSeat());
const NO_TOKEN = refuse("no-token", m.noToken());
const HUNG_UP = refuse("bad-request", m.hungUp());

export interface Call {
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  readonly query: URLSearchParams;
  readonly address: string;
  /** The table in the path, if there is one. */
  readonly id: string;
}

/** Null means that the route has taken over the response. */
export type Route = (call: Call) => Promise<Answer | null>;

interface Caller {
  readonly live: LiveTable;
  readonly seat: Seat | null;
  readonly token: string;
}

type Player = Caller & { readonly seat: Seat };

/** By "METHOD path", with ID for the table. */
export function createRoutes(
  cache: TableCache,
  streams: Streams,
  services: Services,
): ReadonlyMap<string, Route> {
  const { store, limits } = services;
  const tables = createThrottle(limits.tablesPerAddress, "tables");
  const moves = createThrottle(limits.movesPerSeat, "moves");
  const chat = createThrottle(limits.chatPerSeat, "messages");
  const body = <Value>({ request }: Call, read: Reader<Value>): Promise<Value> =>
    readBody(request, limits.bodyBytes, read);

  async function viewer({ request, id }: Call): Promise<Caller> {
    const live = await cache.open(id);
    const token = tokenOf(request);
    if (token === undefined) return { live, seat: null, token: "" };
    // The seat may have been taken a moment ago, through another instance.
    if (seatOf(live.snapshot().table, token) === undefined) await live.catchUp();
    const seat = seatOf(live.snapshot().table, token);
    return seat === undefined ? unwrap(NO_SEAT) : { live, seat, token };
  }

  async function player(call: Call): Promise<Player> {
    const { live, seat, token } = await viewer(call);
    if (seat === null) return unwrap(NO_TOKEN);
    await moves(`${call.id} ${seat}`);
    // The seat may be given up, and even taken by another, while this request is under way.
    const change = (decide: Decide, key?: string): Promise<Table> =>
      live.change(
        (table) => (seatOf(table, token) === seat ? decide(table) : NO_SEAT),
        key && `${seat} ${key}`,
      );
    return { live: { ...live, change }, seat, token };
  }

  function snapshot({ live, token }: Omit<Caller, "seat">, table = live.snapshot().table): Answer {
    return answer(200, snapshotOf({ ...live.snapshot(), table }, seatOf(table, token) ?? null));
  }

  let checking: Promise<void> | undefined;
  async function health(): Promise<Answer> {
    checking ??= store.check().finally(() => {
      checking = undefined;
    });
    await checking;
    return answer(200, { ok: true });
  }

  const routes: Record<string, Route> = {
    "GET /api/health": health,
    "HEAD /api/health": health,
    async "POST /api/tables"(call) {
      const tableRequest = await body(call, BODIES.tableRequest);
      const name = cleanName(tableRequest.name);
      await tables(call.address);
      const { token = newToken() } = tableRequest;
      const id = tableIdOf(token);
      await createTable(services, id, tableRequest, hangUpOf(call));
      return answer(201, await grantSeat(await cache.open(id), name, token));
    },
    async "POST /api/tables/ID/seats"(call) {
      const live = await cache.open(call.id);
      const { name, token = newToken() } = await body(call, BODIES.guest);
      return answer(201, await grantSeat(live, cleanName(name), token));
    },
    async "GET /api/tables/ID"(call) {
      const caller = await viewer(call);
      if (caller.seat !== null && call.query.has("here")) {
        await cache.lease(call.id, caller.seat, limits.pollSeconds);
      }
      await caller.live.catchUp();
      return snapshot(caller);
    },
    async "GET /api/tables/ID/events"(call) {
      await (await cache.open(call.id)).catchUp();
      const { live, seat } = await viewer(call);
      await streams.open(live, { ...call, seat, renews: call.query.has("renew") });
      return null;
    },
    async "POST /api/tables/ID/moves"(call) {
      const caller = await player(call);
      const { after, move, key } = await body(call, BODIES.move);
      const { live, seat } = caller;
      await countdownOver(live);
      return snapshot(caller, await live.change(makeMove(seat, after, move), key));
    },
    async "POST /api/tables/ID/chat"(call) {
      const caller = await player(call);
      const { text, key } = await body(call, BODIES.chat);
      const line = { type: "say", seat: caller.seat, text: cleanChat(text) } as const;
      await chat(`${call.id} ${caller.seat}`);
      return snapshot(caller, await caller.live.change(() => ok(line), key));
    },
    async "POST /api/tables/ID/bots"(call) {
      const caller = await player(call);
      const { seat, bot } = await body(call, BODIES.bots);
      await Promise.all([caller.live.catchUp(), caller.live.refreshPresence()]);
      return snapshot(caller, await seatBots(caller.live, caller.seat, seat, bot));
    },
    async "POST /api/tables/ID/stand-in"(call) {
      const caller = await player(call);
      const { seat, on } = await body(call, BODIES.standIn);
      const { live } = caller;
      await live.refreshPresence();
      return snapshot(caller, await live.change(setStandIn(live, caller.seat, seat, on)));
    },
    async "POST /api/tables/ID/leave"(call) {
      const live = await cache.open(call.id);
      const token = tokenOf(call.request) ?? unwrap<string>(NO_TOKEN);
      return snapshot({ live, token }, await live.change(leave(token)));
    },
    async "POST /api/tables/ID/close"(call) {
      const caller = await player(call);
      const { live, seat } = caller;
      await live.refreshPresence();
      return snapshot(caller, await live.change(closeTable(live, seat)));
    },
    async "POST /api/tables/ID/rematch"(call) {
      const { live, seat, token } = await player(call);
      await tables(call.address);
      return answer(201, await rematch(cache, services, live, seat, token, hangUpOf(call)));
    },
    async "GET /api/tables/ID/record"(call) {
      const { live, seat } = await player(call);
      await live.catchUp();
      const { table } = live.snapshot();
      if (statusOf(table)?.over !== true) unwrap(refuse("not-over", m.notOver()));
      return answer(200, recordOf(table, await store.entries(call.id, 0), seat));
    },
  };
  return new Map(Object.entries(routes));
}

function tokenOf({ headers }: IncomingMessage): string | undefined {
  const header = headers.authorization;
  return header === undefined ? undefined : (/^Bearer +(\S+)$/i.exec(header)?.[1] ?? "");
}

/** Aborts once nobody waits for the answer. */
function hangUpOf({ response }: Call): AbortSignal {
  const hangUp = new AbortController();
  const abort = (): void => hangUp.abort(new RefusalError(HUNG_UP.error));
  if (response.destroyed) abort();
  else response.once("close", abort);
  return hangUp.signal;
}
