import type { Game, GameTypes, Player } from "@pegbox/core";
import type { JobRunner, Jobs } from "./jobRunner.ts";

/** A finished match as anyone could have seen it. */
export interface EarlierMatch<T extends GameTypes> {
  readonly players: readonly Player<T>[];
  readonly view: T["view"];
}

/** All that a computer player is told. */
export interface BotTurn<T extends GameTypes> {
  readonly view: T["view"];
  readonly bot: T["bot"];
  /** Derived one way from the match's seed, and new each move. */
  readonly seed: string;
  readonly signal: AbortSignal;
  earlier(): Promise<readonly EarlierMatch<T>[]>;
}

/** Adds to a move what a solver decides about it, so that the record holds that outright. */
export type Judge<T extends GameTypes> = (state: T["state"], move: T["move"]) => T["move"];

/** A game together with what it takes to run it. */
export interface GameRuntime<T extends GameTypes, J extends Jobs> {
  readonly game: Game<T>;
  botMove(turn: BotTurn<T>, runner: JobRunner<J>): Promise<T["move"]>;
  /** The least time, in milliseconds, that a bot should take here so that people can follow. */
  pace(view: T["view"]): number;
  /** Null for a move that needs none. */
  loadJudge?(rules: T["rules"], move: T["move"]): Promise<Judge<T>> | null;
}
