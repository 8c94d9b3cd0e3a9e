import { type Board, PRESETS } from "@pegbox/core/mastermind";
import type { SetterKind } from "./historyAdapter.ts";
import { boardKey } from "./marks.ts";

/** The fewest guesses that are sure to win, which the devil makes every breaker take. */
const SURE_WINS = new Map([
  [boardKey(PRESETS.original), 6],
  [boardKey(PRESETS.classic), 5],
]);

/** Michael Wiener's value for a setter who picks as well as can be (1995). */
const EQUILIBRIA = new Map([[boardKey(PRESETS.classic), 5600 / 1290]]);

/**
 * The guesses that perfect play takes on average against a setter, or null where that is not known.
 * `fair` is that average when every code is as likely as any other.
 */
export function parOf(board: Board, setter: SetterKind, fair: number | null): number | null {
  if (setter === "fair") return fair;
  if (setter === "devil") return SURE_WINS.get(boardKey(board)) ?? null;
  // Without repeats, shuffling colours and places makes all codes alike, so choosing gains nothing.
  return board.repeats ? (EQUILIBRIA.get(boardKey(board)) ?? null) : fair;
}
