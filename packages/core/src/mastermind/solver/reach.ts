import type { Message } from "@pegbox/messages";
import { m } from "@pegbox/messages/mastermind-rules";
import { ok, type Result, refuse } from "../../result.ts";
import { codeCount } from "../code.ts";
import type { Strategy } from "../move.ts";
import type { Board } from "../rules.ts";

/** Work is counted, not timed, so that results repeat. This much takes about a second. */
export const SECOND = 6e8;
/** A search that sifts waits more on memory, and gets through less. */
export const SIFTED_SECOND = 3.6e8;

/** The seconds that a search may be given, up to a day. */
export const EFFORT = { least: 1, most: 86_400 } as const;

/** The kernel packs a code into 64 bits, which is enough for every board up to this size. */
export const MOST_LISTED = 300_000;
const MOST_PLANNED_BY_BEST = 50_000;
const MOST_EXACT_WORK = 100 * SECOND;

export function canList(board: Board): boolean {
  return codeCount(board) <= MOST_LISTED;
}

/** A rough forecast, fitted to measured runs, of the work to solve `remaining` codes exactly. */
export function exactWork(board: Board, remaining: number): number {
  const spare = board.repeats ? board.colours : board.colours - board.pegs;
  // Where answers tell little the tree is deep, and its bounds are loose.
  const power = spare === 0 ? 3.8 : spare === 1 || board.colours === 2 ? 3 : 2.5;
  const codes = codeCount(board);
  const symmetry = remaining === codes ? 6 : 1;
  return (codes * (20 * remaining ** 2 + remaining ** power)) / (400 * symmetry);
}

/** Whether a strategy can play whole games on a board. */
export function checkStrategy(board: Board, strategy: Strategy): Result<null> {
  return checkReach(board, strategy, codeCount(board));
}

/** Whether a strategy can choose a guess with this many codes left. */
export function checkReach(
  board: Board,
  strategy: Strategy,
  remaining: number,
  fallback: Strategy = "best",
): Result<null> {
  if (strategy === "best" || strategy === "random") return ok(null);
  if (!canList(board)) {
    return refuse("too-large", m.tooManyToWeigh({ codes: codeCount(board), strategy, fallback }));
  }
  if (strategy === "optimal" && exactWork(board, remaining) > MOST_EXACT_WORK) {
    return refuse("too-large", m.searchOutOfReach({ remaining, fallback }));
  }
  return ok(null);
}

/** Whether a search with an effort can make a whole tree. */
export function checkEffort(board: Board): Result<null> {
  if (canList(board)) return ok(null);
  return refuse("too-large", m.planOutOfReach({ codes: codeCount(board), most: MOST_LISTED }));
}

/** Whether the whole tree of a strategy can be computed. */
export function checkPlan(board: Board, strategy: Strategy): Result<null> {
  const codes = codeCount(board);
  if (!canList(board)) return checkEffort(board);
  if (strategy === "best" && codes > MOST_PLANNED_BY_BEST) {
    return refuse("too-large", m.planTooSlow({ codes }));
  }
  return checkReach(board, strategy, codes, "entropy");
}

/**
 * What to say before a search that `checkReach` passes but that may not end within an hour. Every
 * board that it passes from the start has been solved in a minute. Parts of larger boards have not,
 * nor has every limit on guesses, and there the forecast can be far too low.
 */
export function longSearchWarning(
  board: Board,
  strategy: Strategy,
  { remaining = codeCount(board), maxGuesses }: { remaining?: number; maxGuesses?: number },
): Message | null {
  if (strategy !== "optimal" || !checkReach(board, strategy, remaining).ok) return null;
  if (maxGuesses === undefined && checkStrategy(board, strategy).ok) return null;
  const surelyQuick = (board.pegs < 7 ? 5 : 0.5) * SECOND;
  return exactWork(board, remaining) > surelyQuick ? m.searchMayBeLong({ remaining }) : null;
}
