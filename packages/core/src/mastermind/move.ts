/** Codes and feedback travel as text, and are read as people type them. */
export type Move =
  /** The setter hides a code, which the game then scores. */
  | { readonly type: "set"; readonly code: string }
  /** The setter keeps the code in mind, and will answer each guess. */
  | { readonly type: "keep" }
  | { readonly type: "answer"; readonly feedback: string }
  /** The setter changes an earlier answer. Rows count from 0. */
  | { readonly type: "mend"; readonly row: number; readonly feedback: string }
  /** The setter gives up a kept code to the game, which corrects the answers and scores from then on. */
  | { readonly type: "show"; readonly code: string }
  /** A guess that has not been answered yet may be replaced by another. */
  | { readonly type: "guess"; readonly code: string }
  /** The breaker gives up this game. */
  | { readonly type: "resign" };

/** The ways in which the computer can set a code. */
export const SETTERS = ["fair", "cunning", "devil", "perfect"] as const;

export type Setter = (typeof SETTERS)[number];

/** The ways in which the computer can break a code. */
export const STRATEGIES = [
  "best",
  "optimal",
  "most-parts",
  "expected-size",
  "entropy",
  "minimax",
  "random",
] as const;

export type Strategy = (typeof STRATEGIES)[number];

/** A computer player has a way with each role, because a match swaps them. */
export interface Bot {
  readonly setter: Setter;
  readonly breaker: Strategy;
}
