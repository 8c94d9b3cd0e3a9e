import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, ok, quote, type Result, refuse, type Seat, tidy, unwrap } from "@pegbox/core";
import { m } from "@pegbox/messages/tables-refusals";
import { freshSeed } from "@pegbox/play";
import { mayActAsHost, mayHandOver, type SeatGrant, type TableRequest } from "../protocol.ts";
import type { TableEvent } from "./entry.ts";
import { loadGame } from "./hosted.ts";
import type { Decide, LiveTable, Services } from "./liveTable.ts";
import { hashToken, newToken, tableIdOf } from "./secrets.ts";
import { snapshotOf } from "./snapshot.ts";
import { CLOSED, movesSeenBy, statusOf, type Table } from "./table.ts";
import type { TableCache } from "./tableCache.ts";

const NOT_HOST = refuse("not-host", m.notHost());

/** Makes a table with nobody at it, unless it is there already. The signal drops the work. */
export async function createTable(
  { games, store, pool, limits }: Services,
  id: string,
  tableRequest: Omit<TableRequest, "name">,
  signal: AbortSignal,
): Promise<void> {
  if ((await store.config(id)) !== undefined) return;
  const game = tidy(tableRequest.game);
  const hosted = await loadGame(games, game);
  if (hosted === undefined) {
    return unwrap(
      refuse(
        "bad-order",
        m.noGame({ name: quote(tableRequest.game), choices: Object.keys(games) }),
      ),
    );
  }
  if (hosted.turns === null && tableRequest.turnSeconds !== undefined) {
    unwrap(refuse("bad-order", m.noTurnClock()));
  }
  const rules = orBadRequest(hosted.rulesFor(tableRequest.rules, tableRequest.seats));
  const lane = hosted.isSlow(rules) ? "slowSetUps" : "setUps";
  const request = { game, lane, signal, timeoutMs: limits.setUpWaitSeconds * 1000 } as const;
  const { setUp } = hosted;
  const seed = freshSeed();
  const made = setUp
    ? await pool.run(request, (runner) => setUp(rules, seed, runner))
    : ok({ seed });
  signal.throwIfAborted();
  const setup = orBadRequest(made);
  await store.create(
    { id, game, rules, setup, turnSeconds: tableRequest.turnSeconds ?? null },
    Date.now(),
  );
}

function orBadRequest<Value>(result: Result<Value>): Value {
  return unwrap(result.ok ? result : refuse("bad-order", messageOf(result.error)));
}

export function seatOf({ seats }: Table, token: string): Seat | undefined {
  const hash = hashToken(token);
  const seat = seats.findIndex((occupant) => occupant?.tokenHash === hash);
  return seat === -1 ? undefined : seat;
}

/** Gives the token the first empty seat, unless it has one already. */
export async function grantSeat(live: LiveTable, name: string, token: string): Promise<SeatGrant> {
  const table = await live.change((now) => {
    if (seatOf(now, token) !== undefined) return ok(null);
    if (now.closed) return CLOSED;
    const seat = now.seats.indexOf(null);
    return seat === -1
      ? refuse("full", m.full())
      : ok({ type: "sit", seat, name, tokenHash: hashToken(token) });
  });
  return { id: table.config.id, seat: seatOf(table, token) ?? table.host, token };
}

/** A racer whose client shows no countdown has their first move held, and not refused. */
export async function countdownOver(live: LiveTable): Promise<void> {
  if (live.snapshot().table.hosted.turns !== null) return;
  // The last seat may have been taken a moment ago, through another instance.
  if (statusOf(live.snapshot().table) === null) await live.catchUp();
  const { table } = live.snapshot();
  while (statusOf(table) !== null && Date.now() < table.startsAt) {
    await sleep(table.startsAt - Date.now());
  }
}

export function makeMove(seat: Seat, after: number, data: unknown): Decide {
  return (table) => {
    if (table.closed) return CLOSED;
    const moves = movesSeenBy(table, seat);
    if (after !== moves) {
      return refuse("stale", m.stale({ after, moves }));
    }
    const { runtime, permits } = table.hosted;
    const move = runtime.game.read.move(data);
    if (!move.ok) return move;
    const permitted = permits?.(move.value) ?? move;
    return permitted.ok ? ok({ type: "move", seat, move: move.value, by: "player" }) : permitted;
  };
}

/** Puts a bot in the seat named, or in every empty one. */
export async function seatBots(
  live: LiveTable,
  by: Seat,
  seat: Seat | undefined,
  asked: unknown,
): Promise<Table> {
  const { hosted, seats } = live.snapshot().table;
  unwrap(actingAsHost(live, by));
  const bot = asked === undefined ? hosted.bot : unwrap(hosted.readBot(asked));
  let table = live.snapshot().table;
  for (const at of seat === undefined ? seats.keys() : [seat]) {
    table = await live.change((now) =>
      ok(seat === undefined && now.seats[at] !== null ? null : botIn(at, bot)),
    );
  }
  return table;
}

function botIn(seat: Seat, bot: unknown): TableEvent {
  return { type: "bot", seat, name: `Bot ${seat + 1}`, bot };
}

/** Anyone may hand over or take back their own seat. Someone else's, only while they are away. */
export function setStandIn(live: LiveTable, by: Seat, seat: Seat, on: boolean): Decide {
  return (table) => {
    const occupant = table.seats[seat];
    if (occupant?.tokenHash === undefined) return refuse("seat-empty", m.noPerson());
    if (occupant.standIn === on) return ok(null);
    const change = ok<TableEvent>({ type: "stand-in", seat, on });
    if (by === seat) return change;
    if (!on) return by === table.host && !occupant.left ? change : NOT_HOST;
    if (mayHandOver(snapshotOf(live.snapshot(), by), seat)) return change;
    return live.snapshot().present.has(seat)
      ? refuse("present", m.stillConnected({ name: occupant.name }))
      : refuse("not-host", m.justGone({ name: occupant.name }));
  };
}

/** A token that has no seat has left already. */
export function leave(token: string): Decide {
  return (table) => {
    const seat = seatOf(table, token);
    const done = seat === undefined || table.seats[seat]?.left || hasEnded(table);
    return ok(done ? null : { type: "leave", seat });
  };
}

export function closeTable(live: LiveTable, by: Seat): Decide {
  return (table) => {
    if (hasEnded(table)) return ok(null);
    const allowed = actingAsHost(live, by);
    return allowed.ok ? ok({ type: "close", seat: by }) : allowed;
  };
}

function hasEnded(table: Table): boolean {
  return table.closed || statusOf(table)?.over === true;
}

/** Seats a player at the rematch, which the first to ask for it hosts. Their token stays the same. */
export async function rematch(
  cache: TableCache,
  services: Services,
  live: LiveTable,
  seat: Seat,
  token: string,
  signal: AbortSignal,
): Promise<SeatGrant> {
  await live.catchUp();
  const { table } = live.snapshot();
  const { game, rules, turnSeconds } = table.config;
  const name = table.seats[seat]?.name ?? "";
  if (statusOf(table)?.over !== true) unwrap(refuse("not-over", m.notOver()));
  let id = table.rematch;
  if (id === null) {
    const created = tableIdOf(newToken());
    const tableRequest = {
      game,
      rules,
      seats: table.seats.length,
      turnSeconds: turnSeconds ?? undefined,
    };
    await createTable(services, created, tableRequest, signal);
    const next = await cache.open(created);
    for (const [at, occupant] of table.seats.entries()) {
      if (occupant?.bot !== undefined) await next.change(() => ok(botIn(at, occupant.bot)));
    }
    await grantSeat(next, name, token);
    // If two ask at once, one of the two tables is left to expire.
    const linked = await live.change((now) =>
      ok(now.rematch === null ? { type: "rematch", seat, id: created } : null),
    );
    id = linked.rematch ?? created;
  }
  return grantSeat(await cache.open(id), name, token);
}

function actingAsHost(live: LiveTable, seat: Seat): Result<null> {
  return mayActAsHost(snapshotOf(live.snapshot(), seat)) ? ok(null) : NOT_HOST;
}
