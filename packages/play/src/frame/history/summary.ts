import type { Seat } from "@pegbox/core";
import type { Family, GameId } from "../../catalogue/index.ts";
import type { MatchDescription } from "../historyAdapter.ts";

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
  readonly game: GameId;
  readonly family: Family;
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

export function newestFirst(a: Summary, b: Summary): number {
  return b.playedAt - a.playedAt || (a.id < b.id ? 1 : -1);
}
