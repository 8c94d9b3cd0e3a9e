import type { Code } from "../code.ts";
import type { Row } from "../row.ts";
import type { Board } from "../rules.ts";

/** What the breaker knows. */
export interface Position {
  readonly board: Board;
  readonly rows: readonly Row[];
  readonly turnsLeft: number;
}

export interface Advice {
  readonly guess: Code;
  /** Codes that fit the rows, or null where they were not counted. */
  readonly remaining: number | null;
  /** Whether the guess is proved to be an optimal one. */
  readonly optimal: boolean;
}

/** Expected guesses from here on, this one included, with perfect play afterwards. */
export interface Grade {
  readonly best: Code;
  readonly bestExpected: number;
  readonly expected: number;
}

export interface StrategyNode {
  readonly guess: Code;
  /** What to play after each feedback, such as "1B2W". The winning one has no entry. */
  readonly replies: Readonly<Record<string, StrategyNode>>;
}

/** A whole strategy for a board. */
export interface Plan {
  /** Guesses summed over all codes. */
  readonly total: number;
  readonly worst: number;
  /** Entry i counts the codes broken in i + 1 guesses. */
  readonly histogram: readonly number[];
  readonly tree: StrategyNode;
  /** No strategy's total is below this. Only a search with an effort proves one. */
  readonly lower?: number;
}

export interface PlanOptions {
  readonly maxGuesses?: number | undefined;
  readonly seed?: string | undefined;
  readonly onProgress?: ((fraction: number) => void) | undefined;
  readonly team?: Team | undefined;
}

/** Threads that make the same plan with the same notes share the work, and each gets the plan. */
export interface Team {
  /** From `createTeamNotes`. */
  readonly notes: SharedArrayBuffer;
  /** Different for each thread, from 0. */
  readonly member: number;
}
