import type { Engine } from "./engine.ts";
import { type CodeId, type CodeSet, IMPOSSIBLE, UNLIMITED } from "./kernel.ts";
import { exactWork } from "./reach.ts";
import type { Player } from "./tree.ts";

const EVERY_GUESS = 2 ** 30;
const WORK_PER_MEMO_ENTRY = 4000;
const MEMO_BITS = { least: 16, most: 24 };

export interface SearchOptions {
  /** How many guesses to try on each set. Fewer than all is quicker, and may miss the best. */
  readonly width?: number;
  /** The work that the search will be allowed, to which its memory is fitted. */
  readonly work?: number;
  /** Whether to find merits by the sieve and not the table: the same totals for far less work. */
  readonly sift?: boolean;
}

/** Readies the kernel to solve this set and its subsets. The search lasts until the heap is freed. */
export function startSearch(engine: Engine, set: CodeSet, options: SearchOptions = {}): void {
  const size = engine.kernel.sizeOf(set);
  const work = Math.min(exactWork(engine.board, size), options.work ?? Number.POSITIVE_INFINITY);
  const bits = Math.ceil(Math.log2(work / WORK_PER_MEMO_ENTRY));
  engine.kernel.startSearch(
    size,
    Math.max(MEMO_BITS.least, Math.min(bits, MEMO_BITS.most)),
    options.width ?? EVERY_GUESS,
    options.sift ?? false,
  );
}

/** The guess with the least total that surely wins within the limit, if any does. */
export function sureGuess({ kernel }: Engine, set: CodeSet, limit: number): CodeId | undefined {
  const guesses = Math.min(limit, UNLIMITED);
  const total = kernel.solve(set, guesses);
  return total < IMPOSSIBLE ? kernel.optimalGuess(set, guesses, total) : undefined;
}

/** Plays on from a set that the open search has solved. */
export function perfectPlayer(engine: Engine, limit: number): Player {
  return (set, guessesMade) => ({
    guess: sureGuess(engine, set, guessesLeft(limit, guessesMade))!,
  });
}

/** What is left of a limit, which may be none. */
export function guessesLeft(limit: number, guessesMade: number): number {
  return limit === UNLIMITED ? limit : limit - guessesMade;
}
