import { setTimeout as sleep } from "node:timers/promises";
import { listed, ok, quote, type Result, refuse, type Seat, tidy, unwrap } from "@pegbox/core";
import { freshSeed } from "@pegbox/play";
import { type Admission, mayActAsHost, mayHandOver, type TableRequest } from "../protocol.ts";
import type { TableEvent } from "./entry.ts";
import { HOSTED_GAMES } from "./games.ts";
import type { Decide, LiveTable, Services } from "./liveTable.ts";
import { hashToken, newToken, tableIdOf } from "./secrets.ts";
import { snapshotOf } from "./snapshot.ts";
import { CLOSED, movesSeenBy, statusOf, type Table } from "./table.ts";
import type { TableCache } from "./tableCache.ts";

const NOT_HOST = refuse("not-host", "Only the host may do that, unless the host has gone.");

/** Makes a table with nobody at it, unless it is there already. The signal drops the work. */
export async function createTable(
  { store, pool, limits }: Services,
  id: string,
  order: Omit<TableRequest, "name">,
  signal: AbortSignal,
): Promise<void> {
  if ((await store.head(id)) !== undefined) return;
  const game = tidy(order.game);
  const hosted = HOSTED_GAMES.get(game);
  if (hosted === undefined) {
    const choices = listed([...HOSTED_GAMES.keys()], "or");
    return unwrap(
      refuse("bad-order", `There is no game called ${quote(order.game)}. Choose ${choices}.`),
    );
  }
  if (hosted.turns === null && order.turnSeconds !== undefined) {
    unwrap(refuse("bad-order", "A race has no turns, and so no turn clock."));
  }
  const rules = asOrdered(hosted.rulesFor(order.rules, order.seats));
  const lane = hosted.isSlow(rules) ? "slowSetUps" : "setUps";
  const booking = { game, lane, signal, patienceMs: limits.setUpWaitSeconds * 1000 } as const;
  const { setUp } = hosted;
  const seed = freshSeed();
  const made = setUp
    ? await pool.run(booking, (runner) => setUp(rules, seed, runner))
    : ok({ seed });
  signal.throwIfAborted();
  const setup = asOrdered(made);
  await store.create(
    { id, game, rules, setup, turnSeconds: order.turnSeconds ?? null },
    Date.now(),
  );
}

function asOrdered<Value>(result: Result<Value>): Value {
  return unwrap(result.ok ? result : refuse("bad-order", result.error.reason));
}

export function seatOf({ seats }: Table, token: string): Seat | undefined {
  const hash = hashToken(token);
  const seat = seats.findIndex((occupant) => occupant?.tokenHash === hash);
  return seat === -1 ? undefined : seat;
}

/** Gives the token the first empty seat, unless it has one already. */
export async function admit(live: LiveTable, name: string, token: string): Promise<Admission> {
  const table = await live.change((now) => {
    if (seatOf(now, token) !== undefined) return ok(null);
    if (now.closed) return CLOSED;
    const seat = now.seats.indexOf(null);
    return seat === -1
      ? refuse("full", "Every seat at this table is taken.")
      : ok({ type: "sit", seat, name, tokenHash: hashToken(token) });
  });
  return { id: table.head.id, seat: seatOf(table, token) ?? table.host, token };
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
      return refuse("stale", `That move follows move ${after}, but the game is at move ${moves}.`);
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
    if (occupant?.tokenHash === undefined) return refuse("seat-empty", "No person has that seat.");
    if (occupant.standIn === on) return ok(null);
    const change = ok<TableEvent>({ type: "stand-in", seat, on });
    if (by === seat) return change;
    if (!on) return by === table.host && !occupant.left ? change : NOT_HOST;
    if (mayHandOver(snapshotOf(live.snapshot(), by), seat)) return change;
    return live.snapshot().present.has(seat)
      ? refuse("present", `${occupant.name} is still connected.`)
      : refuse("not-host", `${occupant.name} has only just gone. Give them a little longer.`);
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
): Promise<Admission> {
  await live.catchUp();
  const { table } = live.snapshot();
  const { game, rules, turnSeconds } = table.head;
  const name = table.seats[seat]?.name ?? "";
  if (statusOf(table)?.over !== true) unwrap(refuse("not-over", "The match is not over yet."));
  let id = table.rematch;
  if (id === null) {
    const laid = tableIdOf(newToken());
    const order = { game, rules, seats: table.seats.length, turnSeconds: turnSeconds ?? undefined };
    await createTable(services, laid, order, signal);
    const next = await cache.open(laid);
    for (const [at, occupant] of table.seats.entries()) {
      if (occupant?.bot !== undefined) await next.change(() => ok(botIn(at, occupant.bot)));
    }
    await admit(next, name, token);
    // If two ask at once, one of the two tables is left to expire.
    const told = await live.change((now) =>
      ok(now.rematch === null ? { type: "rematch", seat, id: laid } : null),
    );
    id = told.rematch ?? laid;
  }
  return admit(await cache.open(id), name, token);
}

function actingAsHost(live: LiveTable, seat: Seat): Result<null> {
  return mayActAsHost(snapshotOf(live.snapshot(), seat)) ? ok(null) : NOT_HOST;
}
