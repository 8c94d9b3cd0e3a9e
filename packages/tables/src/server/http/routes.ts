import type { IncomingMessage, ServerResponse } from "node:http";
import { ok, type Reader, refuse, type Seat, unwrap } from "@pegbox/core";
import type { Hall } from "../hall.ts";
import type { Limits } from "../limits.ts";
import type { LiveTable, Services } from "../liveTable.ts";
import { newsOf, recordOf } from "../news.ts";
import { admit, layTable, makeMove, rematch, seatBots, seatOf, setStandIn } from "../referee.ts";
import { newToken } from "../secrets.ts";
import { statusOf, type Table } from "../table.ts";
import { type Answer, answer } from "./answers.ts";
import { BODIES, cleanChat, cleanName, readBody } from "./bodies.ts";
import type { Streams } from "./streams.ts";
import { createThrottle } from "./throttle.ts";

/** How long a poll counts as being connected. Browsers wake a hidden tab's timers once a minute. */
const POLL_LEASE_MS = 70_000;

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

/** By "METHOD path", with ID for the table. */
export function createRoutes(
  hall: Hall,
  streams: Streams,
  services: Services,
  limits: Limits,
): ReadonlyMap<string, Route> {
  const tables = createThrottle(limits.tablesPerAddress, "new tables");
  const moves = createThrottle(limits.movesPerSeat, "moves");
  const chat = createThrottle(limits.chatPerSeat, "messages");
  const body = <Value>({ request }: Call, read: Reader<Value>): Promise<Value> =>
    readBody(request, limits.bodyBytes, read);

  async function viewer({ request, id }: Call): Promise<Caller> {
    const live = await hall.open(id);
    const header = request.headers.authorization;
    if (header === undefined) return { live, seat: null, token: "" };
    const token = /^Bearer +(\S+)$/i.exec(header)?.[1] ?? "";
    // The seat may have been taken a moment ago, through another instance.
    if (seatOf(live.snapshot().table, token) === undefined) await live.catchUp();
    const seat = seatOf(live.snapshot().table, token);
    return seat === undefined
      ? unwrap(refuse("no-token", "That token has no seat at this table."))
      : { live, seat, token };
  }

  async function player(call: Call): Promise<Caller & { readonly seat: Seat }> {
    const { seat, ...rest } = await viewer(call);
    if (seat === null)
      return unwrap(refuse("no-token", "Give your seat's token as Authorization: Bearer."));
    await moves(`${call.id} ${seat}`);
    return { ...rest, seat };
  }

  function news({ live, seat }: Caller, table: Table = live.snapshot().table): Answer {
    return answer(200, newsOf(table, seat, live.snapshot().present));
  }

  const routes: Record<string, Route> = {
    async "GET /api/health"() {
      await services.store.check();
      return answer(200, { ok: true });
    },
    async "POST /api/tables"(call) {
      const order = await body(call, BODIES.order);
      const name = cleanName(order.name);
      await tables(call.address);
      const id = await layTable(services, order);
      return answer(201, await admit(await hall.open(id), name, newToken()));
    },
    async "POST /api/tables/ID/seats"(call) {
      const live = await hall.open(call.id);
      const name = cleanName((await body(call, BODIES.guest)).name);
      return answer(201, await admit(live, name, newToken()));
    },
    async "GET /api/tables/ID"(call) {
      const caller = await viewer(call);
      if (caller.seat !== null && call.query.has("here")) {
        setTimeout(await hall.attend(call.id, caller.seat, () => {}), POLL_LEASE_MS).unref();
      }
      await caller.live.catchUp();
      return news(caller);
    },
    async "GET /api/tables/ID/events"(call) {
      const { live, seat } = await viewer(call);
      await live.catchUp();
      await streams.open(live, seat, call.address, call.response);
      return null;
    },
    async "POST /api/tables/ID/moves"(call) {
      const caller = await player(call);
      const { after, move } = await body(call, BODIES.move);
      return news(caller, await caller.live.change(makeMove(caller.seat, after, move)));
    },
    async "POST /api/tables/ID/chat"(call) {
      const caller = await player(call);
      const text = cleanChat((await body(call, BODIES.chat)).text);
      await chat(`${call.id} ${caller.seat}`);
      return news(
        caller,
        await caller.live.change(() => ok({ type: "say", seat: caller.seat, text })),
      );
    },
    async "POST /api/tables/ID/bots"(call) {
      const caller = await player(call);
      const { seat, bot } = await body(call, BODIES.bots);
      return news(caller, await seatBots(caller.live, caller.seat, seat, bot));
    },
    async "POST /api/tables/ID/stand-in"(call) {
      const caller = await player(call);
      const { seat, on } = await body(call, BODIES.standIn);
      const { live } = caller;
      await live.countHeads();
      return news(
        caller,
        await live.change(setStandIn(caller.seat, seat, on, live.snapshot().present)),
      );
    },
    async "POST /api/tables/ID/rematch"(call) {
      const { live, seat, token } = await player(call);
      await tables(call.address);
      return answer(201, await rematch(hall, services, live, seat, token));
    },
    async "GET /api/tables/ID/record"(call) {
      const { live, seat } = await player(call);
      await live.catchUp();
      const { table } = live.snapshot();
      if (statusOf(table)?.over !== true) unwrap(refuse("not-over", "The match is not over yet."));
      return answer(200, recordOf(table, await services.store.entries(call.id, 0), seat));
    },
  };
  return new Map(Object.entries(routes));
}
