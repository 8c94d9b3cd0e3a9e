import { ok, type Refused, type Result, refuse, type Seat, type Status } from "@pegbox/core";
import { m } from "@pegbox/messages/tables-refusals";
import type { ChatLine } from "../protocol.ts";
import type { Entry, TableConfig } from "./entry.ts";
import type { HostedGame } from "./hosted.ts";

const CHAT_KEPT = 20;
const COUNTDOWN_MS = 3000;

export interface Occupant {
  readonly name: string;
  /** A person has a token, and a computer player has a bot. */
  readonly tokenHash?: string;
  readonly bot?: unknown;
  readonly standIn: boolean;
  readonly left: boolean;
  readonly moves: number;
  readonly movedAt: number;
  /** When this person last sat down, moved or spoke. */
  readonly activeAt: number;
}

/** A table's entries, folded. It holds no list that grows, so a late move costs as an early one. */
export interface Table {
  readonly config: TableConfig;
  readonly hosted: HostedGame;
  /** The number of entries. */
  readonly version: number;
  readonly seats: readonly (Occupant | null)[];
  readonly host: Seat;
  readonly closed: boolean;
  readonly state: unknown;
  readonly moves: number;
  /** When the seats filled or, in a race, when the countdown from then ends. */
  readonly startsAt: number;
  /** When play began, or else the last move was made. */
  readonly movedAt: number;
  readonly turnBeganAt: number;
  /** When the latest hand or game of the match ended. */
  readonly resultAt: number | null;
  readonly timedOut: Seat | null;
  /** The latest moves in a row that the clock made. */
  readonly clockMoves: number;
  readonly chat: readonly ChatLine[];
  readonly rematch: string | null;
}

export function emptyTable(config: TableConfig, hosted: HostedGame): Table {
  const { game } = hosted.runtime;
  return {
    config,
    hosted,
    version: 0,
    seats: Array(game.seats(config.rules)).fill(null),
    host: 0,
    closed: false,
    state: game.start(config.rules, config.setup),
    moves: 0,
    startsAt: 0,
    movedAt: 0,
    turnBeganAt: 0,
    resultAt: null,
    timedOut: null,
    clockMoves: 0,
    chat: [],
    rematch: null,
  };
}

/** Null until the seats are full. */
export function statusOf(table: Table): Status | null {
  return table.seats.includes(null) ? null : table.hosted.runtime.game.status(table.state);
}

/** The moves that this seat's next one must come after. */
export function movesSeenBy(table: Table, seat: Seat | null): number {
  return table.hosted.turns === null && seat !== null
    ? (table.seats[seat]?.moves ?? 0)
    : table.moves;
}

export const CLOSED: Refused = refuse("closed", m.closed());

/** The one path by which a table changes, whether an entry is new or is being loaded. */
export function applyEntry(before: Table, entry: Entry): Result<Table> {
  if (before.closed) return CLOSED;
  const { seat, at } = entry;
  const table = { ...before, version: before.version + 1 };
  if (entry.type === "sit" || entry.type === "bot") return applySeating(table, entry);
  const occupant = table.seats[seat];
  if (!occupant) return refuse("seat-empty", m.seatEmpty());
  switch (entry.type) {
    case "move":
      return applyMove(table, occupant, entry);
    case "say": {
      const line = { number: (table.chat.at(-1)?.number ?? 0) + 1, seat, at, text: entry.text };
      const seats = table.seats.with(seat, { ...occupant, activeAt: at });
      return ok({ ...table, seats, chat: [...table.chat, line].slice(-CHAT_KEPT) });
    }
    case "stand-in": {
      const changed = { ...occupant, standIn: entry.on, left: occupant.left && entry.on };
      return ok({ ...table, seats: table.seats.with(seat, changed) });
    }
    case "leave":
      return ok(applyLeaving(table, occupant, seat));
    case "close":
      return ok({ ...table, closed: true });
    case "rematch":
      return ok({ ...table, rematch: entry.id });
  }
}

function applySeating(table: Table, entry: Extract<Entry, { type: "sit" | "bot" }>): Result<Table> {
  const { seat, name, at } = entry;
  if (table.seats[seat] !== null) return refuse("seat-taken", m.seatTaken());
  const who = entry.type === "sit" ? { tokenHash: entry.tokenHash } : { bot: entry.bot };
  const fresh = { standIn: false, left: false, moves: 0, movedAt: at, activeAt: at };
  const seats = table.seats.with(seat, { ...who, ...fresh, name });
  const startsAt = table.hosted.turns === null ? at + COUNTDOWN_MS : at;
  const host = hostAmong(seats, table.host) ?? table.host;
  return ok({ ...table, seats, host, startsAt, movedAt: startsAt, turnBeganAt: startsAt });
}

/** Before play the seat is freed, and during play a bot takes over. The last to leave closes. */
function applyLeaving(table: Table, occupant: Occupant, seat: Seat): Table {
  const successor = statusOf(table) && { ...occupant, standIn: true, left: true };
  const seats = table.seats.with(seat, successor);
  const host = hostAmong(seats, table.host);
  return { ...table, seats, host: host ?? table.host, closed: host === undefined };
}

function hostAmong(seats: Table["seats"], current: Seat): Seat | undefined {
  return [current, ...seats.keys()].find(
    (seat) => seats[seat]?.tokenHash !== undefined && !seats[seat].left,
  );
}

function applyMove(
  table: Table,
  occupant: Occupant,
  { seat, move, by, at }: Extract<Entry, { type: "move" }>,
): Result<Table> {
  if (statusOf(table) === null) return refuse("not-started", m.notStarted());
  const played = table.hosted.runtime.game.play(table.state, seat, move);
  if (!played.ok) return played;
  const { turns } = table.hosted;
  const hasResult = turns !== null && turns.results(played.value) > turns.results(table.state);
  // Moving for oneself is taking the seat back.
  const back = by === "player" && { standIn: false, left: false, activeAt: at };
  return ok({
    ...table,
    state: played.value,
    seats: table.seats.with(seat, { ...occupant, ...back, moves: occupant.moves + 1, movedAt: at }),
    moves: table.moves + 1,
    movedAt: at,
    turnBeganAt: hasResult || turns?.endsTurn(move) ? at : table.turnBeganAt,
    resultAt: hasResult ? at : table.resultAt,
    timedOut: by === "clock" ? seat : null,
    clockMoves: by === "clock" ? table.clockMoves + 1 : 0,
  });
}
