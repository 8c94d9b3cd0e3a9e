import type { GameTypes } from "@pegbox/core";
import type { Save } from "../../saves.ts";
import { type Account, type Chronicle, type GameName, keeperOf, sceneOf } from "../chronicle.ts";

/** One line of the history. */
export interface Summary<Facts = unknown> extends Account<Facts> {
  readonly id: string;
  /** As the record names it, such as "minesweeper-race". */
  readonly game: string;
  readonly family: GameName;
  readonly startedAt: number;
  /** The time of the last move. */
  readonly playedAt: number;
  readonly moves: number;
  readonly over: boolean;
  /** "shared" is people at one screen, and "watched" is computers alone. */
  readonly company: "local" | "online" | "shared" | "watched";
  readonly helped: boolean;
  /** The date, if it is a daily. */
  readonly daily: string | null;
  readonly challenge: boolean;
}

export function summarize<T extends GameTypes, Facts>(
  { game, family, account }: Chronicle<T, Facts>,
  { record, state }: Save<T>,
): Summary<Facts> {
  const { id, seats, moves, meta } = record;
  const keeper = keeperOf(record);
  const scene = sceneOf(game, record, state);
  const own = meta.seat === undefined ? "local" : "online";
  const others = seats.some(({ bot }) => bot === undefined) ? "shared" : "watched";
  return {
    id,
    game: game.name,
    family,
    startedAt: meta.startedAt,
    playedAt: moves.at(-1)?.at ?? meta.startedAt,
    moves: moves.length,
    over: scene.status.over,
    company: keeper === null ? others : own,
    helped: meta.help.length > 0,
    daily: meta.daily ?? null,
    challenge: meta.challenge ?? false,
    ...account(scene, keeper),
  };
}

export function newestFirst(a: Summary, b: Summary): number {
  return b.playedAt - a.playedAt || (a.id < b.id ? 1 : -1);
}
