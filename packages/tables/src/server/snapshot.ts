import { type GameRecord, type GameTypes, RECORD_FORMAT, type Seat } from "@pegbox/core";
import type { TableSnapshot } from "../protocol.ts";
import type { Entry } from "./entry.ts";
import type { LiveState } from "./liveTable.ts";
import { nextScheduledMove, resultReadAt } from "./scheduledMove.ts";
import { movesSeenBy, statusOf, type Table } from "./table.ts";

/** Built field by field, like a view: the table holds the seed and the tokens' hashes. */
export function snapshotOf(
  { table, present, absent, resumedAt }: LiveState,
  seat: Seat | null,
): TableSnapshot {
  const { config, hosted } = table;
  const status = statusOf(table);
  const scheduledMove =
    config.turnSeconds === null ? undefined : nextScheduledMove(table, resumedAt);
  const deadline = scheduledMove?.by === "clock" ? scheduledMove.at : null;
  const independent = hosted.turns === null;
  return {
    id: config.id,
    game: config.game,
    rules: config.rules,
    version: table.version,
    seat,
    seats: table.seats.map(
      (occupant, at) =>
        occupant && {
          name: occupant.name,
          bot: occupant.bot,
          standIn: occupant.standIn,
          connected: occupant.bot !== undefined || present.has(at),
          absent: absent.has(at),
          left: occupant.left,
        },
    ),
    host: table.host,
    closed: table.closed,
    moves: movesSeenBy(table, seat),
    view: status && hosted.runtime.game.view(table.state, seat ?? "spectator"),
    status,
    independent,
    turnSeconds: config.turnSeconds,
    startsAt: independent && status ? table.startsAt : null,
    clockStartsAt: deadline === null ? null : resultReadAt(table),
    deadline,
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
  const { config, hosted, seats } = table;
  const moves = entries.filter((entry) => entry.type === "move");
  const seating = entries.filter(({ type }) => type === "sit" || type === "bot");
  const standIns = [...seats.keys()].filter(
    (at) =>
      seats[at]?.bot === undefined && moves.findLast((entry) => entry.seat === at)?.by === "bot",
  );
  return {
    format: RECORD_FORMAT,
    id: `table-${config.id}-${seat}`,
    game: hosted.runtime.game.name,
    rules: config.rules,
    setup: config.setup,
    seats: seats.map((occupant) => ({ name: occupant?.name ?? "", bot: occupant?.bot })),
    moves: moves.map((entry) => ({ seat: entry.seat, at: entry.at, move: entry.move })),
    meta: {
      startedAt: seating.at(-1)?.at ?? 0,
      help: moves.some((entry) => entry.seat === seat && entry.by === "bot") ? ["stand-in"] : [],
      seat,
      ...(standIns.length > 0 && { standIns }),
    },
  };
}
