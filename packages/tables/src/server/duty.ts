import type { Seat } from "@pegbox/core";
import type { Mover } from "./entry.ts";
import { statusOf, type Table } from "./table.ts";

/** A move that the server owes: a bot's, or one for someone whose time runs out. */
export interface Duty {
  readonly seat: Seat;
  readonly by: Exclude<Mover, "player">;
  readonly bot: unknown;
  readonly at: number;
}

/** The soonest. It follows from the stored table alone, so any instance can take it up. */
export function nextDuty(table: Table): Duty | undefined {
  const status = statusOf(table);
  if (status === null || status.over) return undefined;
  return status.toMove.flatMap((seat) => dutyFor(table, seat) ?? []).sort((a, b) => a.at - b.at)[0];
}

export function dutyFor(table: Table, seat: Seat): Duty | undefined {
  const { hosted, head, seats } = table;
  const occupant = seats[seat];
  if (!occupant) return undefined;
  if (occupant.bot === undefined && !occupant.standIn) {
    if (head.turnSeconds === null) return undefined;
    const at = table.turnBeganAt + head.turnSeconds * 1000;
    return { seat, by: "clock", bot: hosted.timeOutBot, at };
  }
  const since = hosted.independent && occupant.moves > 0 ? occupant.movedAt : table.movedAt;
  const pause = hosted.kit.pace(hosted.kit.game.view(table.state, seat));
  return { seat, by: "bot", bot: occupant.bot ?? hosted.bot, at: since + pause };
}
