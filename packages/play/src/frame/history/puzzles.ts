import { type Game, type GameTypes, type Refused, type Result, refuse } from "@pegbox/core";
import { m } from "@pegbox/messages/challenges";
import type { PuzzleFamily } from "../../catalogue/index.ts";
import type { HistoryAdapter } from "../historyAdapter.ts";
import type { JobRunner, Jobs } from "../jobRunner.ts";
import type { MatchSnapshot } from "../matchHandle.ts";
import type { Save } from "../saves.ts";

/** A game's puzzle of the day. */
export interface Daily<T extends GameTypes, J extends Jobs> {
  readonly adapter: HistoryAdapter<T, unknown>;
  /** The same puzzle for the same seed, on every device. */
  deal(seed: string, runner: JobRunner<J>): Promise<Result<Save<T>>>;
  /** How a finished one went, in lines that give nothing away. */
  shareLines(snapshot: MatchSnapshot<T>): string[];
  /** Further lines that take a solver. */
  gradeLines?(snapshot: MatchSnapshot<T>, runner: JobRunner<J>): Promise<string[]>;
}

/** How a game's puzzles travel in links. */
export interface ChallengeCodec<T extends GameTypes, Puzzle> {
  readonly game: Game<T>;
  readonly name: PuzzleFamily;
  pack(puzzle: Puzzle): Result<Uint8Array>;
  unpack(contents: Uint8Array): Result<Puzzle>;
  start(puzzle: Puzzle): Result<Save<T>>;
}

export function damagedLink(): Refused {
  return refuse("damaged-link", m.damaged());
}
