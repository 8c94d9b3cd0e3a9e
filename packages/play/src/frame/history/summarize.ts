import {
  type GameRecord,
  type GameTypes,
  helpOf,
  isTouched,
  isWatched,
  type Seat,
} from "@pegbox/core";
import { CATALOGUE } from "../../catalogue/index.ts";
import { type HistoryAdapter, ownSeatOf, snapshotOf } from "../historyAdapter.ts";
import type { Save } from "../saves.ts";
import { localDate } from "./date.ts";
import type { Summary, Winner } from "./summary.ts";

export function summarize<T extends GameTypes, Facts>(
  { id: gameId, game, describe, autoplayed }: HistoryAdapter<T, Facts>,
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
    game: gameId,
    family: CATALOGUE[gameId].family,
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
