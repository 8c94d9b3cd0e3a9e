import { ok, type Result, refuse, type Seat, type Status } from "@pegbox/core";
import type { ChatLine } from "../protocol.ts";
import type { Entry, Head } from "./entry.ts";
import type { Hosted } from "./hosted.ts";

const CHAT_KEPT = 20;

export interface Occupant {
  readonly name: string;
  /** A person has a token, and a computer player has a bot. */
  readonly tokenHash?: string;
  readonly bot?: unknown;
  readonly standIn: boolean;
  readonly moves: number;
  readonly movedAt: number;
}

/** A table's entries, folded. It holds no list that grows, so a late move costs as an early one. */
export interface Table {
  readonly head: Head;
  readonly hosted: Hosted;
  /** The number of entries. */
  readonly version: number;
  readonly seats: readonly (Occupant | null)[];
  readonly state: unknown;
  readonly moves: number;
  /** When play began, or else the last move was made. */
  readonly movedAt: number;
  readonly turnBeganAt: number;
  readonly timedOut: Seat | null;
  readonly chat: readonly ChatLine[];
  readonly rematch: string | null;
}

export function emptyTable(head: Head, hosted: Hosted): Table {
  const { game } = hosted.kit;
  return {
    head,
    hosted,
    version: 0,
    seats: Array(game.seats(head.rules)).fill(null),
    state: game.start(head.rules, head.setup),
    moves: 0,
    movedAt: 0,
    turnBeganAt: 0,
    timedOut: null,
    chat: [],
    rematch: null,
  };
}

/** Null until the seats are full. */
export function statusOf(table: Table): Status | null {
  return table.seats.includes(null) ? null : table.hosted.kit.game.status(table.state);
}

/** The moves that this seat's next one must come after. */
export function movesSeenBy(table: Table, seat: Seat | null): number {
  return table.hosted.independent && seat !== null ? (table.seats[seat]?.moves ?? 0) : table.moves;
}

/** The one path by which a table changes, whether an entry is new or is being loaded. */
export function applyEntry(before: Table, entry: Entry): Result<Table> {
  const { seat, at } = entry;
  const table = { ...before, version: before.version + 1 };
  const occupant = table.seats[seat];
  if (entry.type === "sit" || entry.type === "bot") {
    if (occupant !== null) return refuse("seat-taken", "That seat is not free.");
    const who = entry.type === "sit" ? { tokenHash: entry.tokenHash } : { bot: entry.bot };
    const seated = { ...who, name: entry.name, standIn: false, moves: 0, movedAt: at };
    return ok({ ...table, seats: table.seats.with(seat, seated), movedAt: at, turnBeganAt: at });
  }
  if (!occupant) return refuse("seat-empty", "Nobody sits there.");
  switch (entry.type) {
    case "move":
      return applyMove(table, occupant, entry);
    case "say": {
      const line = { number: (table.chat.at(-1)?.number ?? 0) + 1, seat, at, text: entry.text };
      return ok({ ...table, chat: [...table.chat, line].slice(-CHAT_KEPT) });
    }
    case "stand-in":
      return ok({ ...table, seats: table.seats.with(seat, { ...occupant, standIn: entry.on }) });
    case "rematch":
      return ok({ ...table, rematch: entry.id });
  }
}

function applyMove(
  table: Table,
  occupant: Occupant,
  { seat, move, by, at }: Extract<Entry, { type: "move" }>,
): Result<Table> {
  if (statusOf(table) === null)
    return refuse("not-started", "Play starts when the seats are full.");
  const played = table.hosted.kit.game.play(table.state, seat, move);
  if (!played.ok) return played;
  // Moving for oneself is taking the seat back.
  const standIn = occupant.standIn && by !== "player";
  return ok({
    ...table,
    state: played.value,
    seats: table.seats.with(seat, { ...occupant, standIn, moves: occupant.moves + 1, movedAt: at }),
    moves: table.moves + 1,
    movedAt: at,
    turnBeganAt: table.hosted.endsTurn(move) ? at : table.turnBeganAt,
    timedOut: by === "clock" ? seat : null,
  });
}
