import type { StrategyNode } from "@pegbox/core/mastermind/solver";

export interface PatternChance {
  readonly pattern: string;
  /** Shared evenly among the pattern's codes. */
  readonly chance: number;
  readonly codes: number;
  /** What each of those codes costs the breaker's mix, on average. */
  readonly guesses: number;
}

/** A tree is played under a random relabelling of colours and places. */
export interface TreeChance {
  readonly chance: number;
  readonly tree: StrategyNode;
}

/** A mixed strategy for each side, and what each is proved to guarantee. */
export interface Equilibrium {
  /** Expected guesses. Where it is not exact, this is `upper`. */
  readonly value: number;
  /** Whether the bounds meet. */
  readonly exact: boolean;
  /** No breaker averages less against the setter's mix. */
  readonly lower: number;
  /** No code costs the breaker's mix more. */
  readonly upper: number;
  /** `lower` as a numerator and a denominator. */
  readonly fraction: readonly [number, number];
  readonly setter: readonly PatternChance[];
  readonly breaker: readonly TreeChance[];
}
