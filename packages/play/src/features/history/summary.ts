import {
  type GameRecord,
  type GameTypes,
  helpOf,
  isTouched,
  isWatched,
  type Seat,
} from "@pegbox/core";
import {
  type GameName,
  type HistoryAdapter,
  type MatchDescription,
  ownSeatOf,
  snapshotOf,
} from "../../frame/historyAdapter.ts";
import type { Save } from "../../frame/saves.ts";
import { localDate } from "../dailies/date.ts";

export interface Winner {
  readonly seat: Seat;
  readonly name: string;
  /** Whether it is the seat of the player who keeps the record. */
  readonly own: boolean;
  /** What ended the match for the seat, where that was not whoever sat in it. */
  readonly by: "autoplay" | "stand-in" | null;
}

/** One line of the history. */
export interface Summary<Facts = unknown> extends MatchDescription<Facts> {
  readonly id: string;
  /** As the record names it, such as "minesweeper-race". */
  readonly game: string;
  readonly family: GameName;
  readonly startedAt: number;
  /** The date on the device at that time. */
  readonly startedOn: string;
  /** The time of the last move. */
  readonly playedAt: number;
  readonly moves: number;
  /** False for a match that was only opened, which is neither listed nor counted. */
  readonly begun: boolean;
  readonly over: boolean;
  readonly winners: readonly Winner[];
  /** "shared" is people at one screen, and "watched" is computers alone. */
  readonly company: "local" | "online" | "shared" | "watched";
  /** Whether the player had help or, where there is no player, anyone did. */
  readonly helped: boolean;
  /** The names of those who took help at a shared screen, if the record tells. */
  readonly helpedPlayers: readonly string[];
  /** The date, if it is a daily. */
  readonly daily: string | null;
  readonly challenge: boolean;
}

export function summarize<T extends GameTypes, Facts>(
  { game, family, describe, autoplayed }: HistoryAdapter<T, Facts>,
  { record, state }: Save<T>,
): Summary<Facts> {
  const { id, seats, moves, meta } = record;
  const ownSeat = ownSeatOf(record);
  const snapshot = snapshotOf(game, record, state);
  const own = meta.seat === undefined ? "local" : "online";
  const others = isWatched(record) ? "watched" : "shared";
  const { status } = snapshot;
  const winnerAt = (seat: Seat): Winner => ({
    seat,
    name: seats[seat]?.name ?? "",
    own: seat === ownSeat,
    by: meta.standIns?.includes(seat)
      ? "stand-in"
      : autoplayed?.(snapshot.view)
        ? "autoplay"
        : null,
  });
  return {
    id,
    game: game.name,
    family,
    startedAt: meta.startedAt,
    startedOn: meta.startedOn ?? localDate(meta.startedAt),
    playedAt: moves.at(-1)?.at ?? meta.startedAt,
    moves: moves.length,
    begun: status.over || isTouched(record),
    over: status.over,
    winners: status.over ? status.winners.map(winnerAt) : [],
    company: ownSeat === null ? others : own,
    ...helpIn(record),
    daily: meta.daily ?? null,
    challenge: meta.challenge ?? false,
    ...describe(snapshot, ownSeat, record),
  };
}

export function helpIn<T extends GameTypes>(
  record: GameRecord<T>,
): Pick<Summary, "helped" | "helpedPlayers"> {
  const { seats, meta } = record;
  const ownSeat = ownSeatOf(record);
  const tookHelp = (seat: Seat): boolean => helpOf(meta, seat).length > 0;
  if (ownSeat !== null) return { helped: tookHelp(ownSeat), helpedPlayers: [] };
  const names = seats.flatMap(({ name }, seat) => (meta.helpBySeat && tookHelp(seat) ? name : []));
  return { helped: meta.help.length > 0, helpedPlayers: names };
}

export function newestFirst(a: Summary, b: Summary): number {
  return b.playedAt - a.playedAt || (a.id < b.id ? 1 : -1);
}
