import { listed, ok, quote, type Result, refuse, type Seat, tidy, unwrap } from "@pegbox/core";
import { freshSeed } from "@pegbox/play";
import type { Admission, TableOrder } from "../protocol.ts";
import type { Happening } from "./entry.ts";
import { HOSTED } from "./games.ts";
import type { Hall } from "./hall.ts";
import type { Decide, LiveTable, Services } from "./liveTable.ts";
import { hashToken, newTableId } from "./secrets.ts";
import { movesSeenBy, statusOf, type Table } from "./table.ts";

const HOST: Seat = 0;

/** Makes a table with nobody at it. */
export async function layTable(
  { store, pool }: Services,
  order: Omit<TableOrder, "name">,
): Promise<string> {
  const game = tidy(order.game);
  const hosted = HOSTED.get(game);
  if (hosted === undefined) {
    const choices = listed([...HOSTED.keys()], "or");
    return unwrap(
      refuse("bad-order", `There is no game called ${quote(order.game)}. Choose ${choices}.`),
    );
  }
  if (hosted.independent && order.turnSeconds !== undefined) {
    unwrap(refuse("bad-order", "A race has no turns, and so no turn clock."));
  }
  const rules = asOrdered(hosted.rulesFor(order.rules, order.seats));
  const setup = asOrdered(await hosted.setUp(rules, freshSeed(), pool.thinkerFor(game, "setUps")));
  const id = newTableId();
  await store.create(
    { id, game, rules, setup, turnSeconds: order.turnSeconds ?? null },
    Date.now(),
  );
  return id;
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
    const seat = now.seats.indexOf(null);
    return seat === -1
      ? refuse("full", "Every seat at this table is taken.")
      : ok({ type: "sit", seat, name, tokenHash: hashToken(token) });
  });
  return { id: table.head.id, seat: seatOf(table, token) ?? HOST, token };
}

export function makeMove(seat: Seat, after: number, data: unknown): Decide {
  return (table) => {
    const moves = movesSeenBy(table, seat);
    if (after !== moves) {
      return refuse("stale", `That move follows move ${after}, but the game is at move ${moves}.`);
    }
    const { kit, permits } = table.hosted;
    const move = kit.game.read.move(data);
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
  unwrap(onlyHost(by));
  const bot = asked === undefined ? hosted.bot : unwrap(hosted.readBot(asked));
  let table = live.snapshot().table;
  for (const at of seat === undefined ? seats.keys() : [seat]) {
    table = await live.change((now) =>
      ok(seat === undefined && now.seats[at] !== null ? null : botIn(at, bot)),
    );
  }
  return table;
}

function botIn(seat: Seat, bot: unknown): Happening {
  return { type: "bot", seat, name: `Bot ${seat + 1}`, bot };
}

/** The host may hand over the seat of someone who is away. Anyone may hand over or take back their own. */
export function setStandIn(by: Seat, seat: Seat, on: boolean, present: ReadonlySet<Seat>): Decide {
  return (table) => {
    const occupant = table.seats[seat];
    if (occupant?.tokenHash === undefined) return refuse("seat-empty", "No person has that seat.");
    if (by !== seat) {
      const allowed = onlyHost(by);
      if (!allowed.ok) return allowed;
      if (on && present.has(seat)) return refuse("present", `${occupant.name} is still connected.`);
    }
    return ok(occupant.standIn === on ? null : { type: "stand-in", seat, on });
  };
}

/** Seats a player at the rematch, which the first to ask for it hosts. Their token stays the same. */
export async function rematch(
  hall: Hall,
  services: Services,
  live: LiveTable,
  seat: Seat,
  token: string,
): Promise<Admission> {
  await live.catchUp();
  const { table } = live.snapshot();
  const { game, rules, turnSeconds } = table.head;
  const name = table.seats[seat]?.name ?? "";
  if (statusOf(table)?.over !== true) unwrap(refuse("not-over", "The match is not over yet."));
  let id = table.rematch;
  if (id === null) {
    const laid = await layTable(services, {
      game,
      rules,
      seats: table.seats.length,
      turnSeconds: turnSeconds ?? undefined,
    });
    const next = await hall.open(laid);
    await admit(next, name, token);
    for (const [at, occupant] of table.seats.entries()) {
      if (occupant?.bot !== undefined) await next.change(() => ok(botIn(at, occupant.bot)));
    }
    // If two ask at once, one of the two tables is left to expire.
    const told = await live.change((now) =>
      ok(now.rematch === null ? { type: "rematch", seat, id: laid } : null),
    );
    id = told.rematch ?? laid;
  }
  return admit(await hall.open(id), name, token);
}

function onlyHost(seat: Seat): Result<null> {
  return seat === HOST ? ok(null) : refuse("not-host", "Only the host may do that.");
}
