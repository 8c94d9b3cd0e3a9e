import { type GameRecord, type GameTypes, RECORD_FORMAT, type Seat } from "@pegbox/core";
import type { TableNews } from "../protocol.ts";
import { nextDuty } from "./duty.ts";
import type { Entry } from "./entry.ts";
import { movesSeenBy, statusOf, type Table } from "./table.ts";

/** Built field by field, like a view: the table holds the seed and the tokens' hashes. */
export function newsOf(table: Table, seat: Seat | null, present: ReadonlySet<Seat>): TableNews {
  const { head, hosted } = table;
  const status = statusOf(table);
  const duty = head.turnSeconds === null ? undefined : nextDuty(table);
  return {
    id: head.id,
    game: head.game,
    rules: head.rules,
    version: table.version,
    seat,
    seats: table.seats.map(
      (occupant, at) =>
        occupant && {
          name: occupant.name,
          bot: occupant.bot,
          standIn: occupant.standIn,
          connected: occupant.bot !== undefined || present.has(at),
          absent: false,
          left: false,
        },
    ),
    host: 0,
    closed: false,
    startsAt: null,
    clockStartsAt: null,
    moves: movesSeenBy(table, seat),
    view: status && hosted.kit.game.view(table.state, seat ?? "spectator"),
    status,
    independent: hosted.independent,
    turnSeconds: head.turnSeconds,
    deadline: duty?.by === "clock" ? duty.at : null,
    timedOut: table.timedOut,
    chat: table.chat,
    rematch: table.rematch,
  };
}

/** A match for one player's own history. It holds the seed, so it is only for a match that is over. */
export function recordOf(
  table: Table,
  entries: readonly Entry[],
  seat: Seat,
): GameRecord<GameTypes> {
  const { head, hosted, seats } = table;
  const moves = entries.filter((entry) => entry.type === "move");
  const seating = entries.filter(({ type }) => type === "sit" || type === "bot");
  return {
    format: RECORD_FORMAT,
    id: `table-${head.id}-${seat}`,
    game: hosted.kit.game.name,
    rules: head.rules,
    setup: head.setup,
    seats: seats.map((occupant) => ({ name: occupant?.name ?? "", bot: occupant?.bot })),
    moves: moves.map((entry) => ({ seat: entry.seat, at: entry.at, move: entry.move })),
    meta: {
      startedAt: seating.at(-1)?.at ?? 0,
      help: moves.some((entry) => entry.seat === seat && entry.by === "bot") ? ["stand-in"] : [],
      seat,
    },
  };
}
