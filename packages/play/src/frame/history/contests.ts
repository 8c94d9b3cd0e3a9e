import { type Game, type GameTypes, type Refused, type Result, refuse } from "@pegbox/core";
import { m } from "@pegbox/messages/challenges";
import type { ContestFamily } from "../../catalogue/index.ts";
import type { HistoryAdapter } from "../historyAdapter.ts";
import type { JobRunner, Jobs } from "../jobRunner.ts";
import type { MatchSnapshot } from "../matchHandle.ts";
import type { Save } from "../saves.ts";

/** A game's contest of the day. */
export interface Daily<T extends GameTypes, J extends Jobs> {
  readonly adapter: HistoryAdapter<T, unknown>;
  /** The same contest for the same seed, on every device. */
  deal(seed: string, runner: JobRunner<J>): Promise<Result<Save<T>>>;
  /** How a finished one went, in lines that give nothing away. */
  shareLines(snapshot: MatchSnapshot<T>): string[];
  /** Further lines that take a solver. */
  gradeLines?(snapshot: MatchSnapshot<T>, runner: JobRunner<J>): Promise<string[]>;
}

/** How a game's contests travel in links. */
export interface ChallengeCodec<T extends GameTypes, Contest> {
  readonly game: Game<T>;
  readonly name: ContestFamily;
  pack(contest: Contest): Result<Uint8Array>;
  unpack(contents: Uint8Array): Result<Contest>;
  start(contest: Contest): Result<Save<T>>;
}

export function damagedLink(): Refused {
  return refuse("damaged-link", m.damaged());
}
