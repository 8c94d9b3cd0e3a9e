import type { Seat } from "@pegbox/core";
import type { Mover } from "./entry.ts";
import { statusOf, type Table } from "./table.ts";

/** The time to read a hand's or a game's result, before any clock runs. */
const RESULT_MS = 20_000;
/** The clock's moves win nothing, so at a table that all have deserted it stops after this many. */
const MOST_CLOCK_MOVES = 100;

/** A move that the server is to make: a bot's, or one for someone whose time runs out. */
export interface ScheduledMove {
  readonly seat: Seat;
  readonly by: Exclude<Mover, "player">;
  readonly at: number;
}

/** The soonest. It follows from what is stored alone, so any instance can take it up. */
export function nextScheduledMove(table: Table, resumedAt: number): ScheduledMove | undefined {
  return scheduledMovesAt(table, resumedAt).sort((a, b) => a.at - b.at)[0];
}

export function scheduledMovesAt(table: Table, resumedAt: number): ScheduledMove[] {
  const status = statusOf(table);
  if (status === null || status.over || table.closed) return [];
  return status.toMove.flatMap((seat) => scheduledMoveFor(table, seat, resumedAt) ?? []);
}

/** When the latest result has been read, if this turn's clock waits for that. */
export function resultReadAt({ resultAt, turnBeganAt }: Table): number | null {
  return resultAt !== null && resultAt + RESULT_MS > turnBeganAt ? resultAt + RESULT_MS : null;
}

function scheduledMoveFor(table: Table, seat: Seat, resumedAt: number): ScheduledMove | undefined {
  const { hosted, config, seats } = table;
  const occupant = seats[seat];
  if (!occupant) return undefined;
  if (occupant.bot === undefined && !occupant.standIn) {
    if (config.turnSeconds === null || table.clockMoves >= MOST_CLOCK_MOVES) return undefined;
    const since = Math.max(resultReadAt(table) ?? table.turnBeganAt, resumedAt);
    return { seat, by: "clock", at: since + config.turnSeconds * 1000 };
  }
  const since = hosted.turns === null && occupant.moves > 0 ? occupant.movedAt : table.movedAt;
  const pause = hosted.runtime.pace(hosted.runtime.game.view(table.state, seat));
  return { seat, by: "bot", at: since + pause };
}
