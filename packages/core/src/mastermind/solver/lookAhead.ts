import type { Engine } from "./engine.ts";
import { guessesLeft, perfectPlayer, startSearch, sureGuess } from "./exact.ts";
import type { CodeSet } from "./kernel.ts";
import type { Player } from "./tree.ts";

/** A memo for more work than this saves next to nothing. */
const MOST_MEMO_WORK = 1e10;
/** Sets that tend to take no more guesses a code than this are quick to solve exactly. */
const QUICK_AVERAGE = 2.58;
/** A set's guess gets this share of the work for its codes, and its parts get the rest. */
const OWN_SHARE = 0.6;

/** Readies the kernel to look ahead from this set and its subsets, and to solve them. */
export function startLookAhead(engine: Engine, set: CodeSet, work: number): void {
  startSearch(engine, set, { work: Math.min(work, MOST_MEMO_WORK), sift: true });
  engine.kernel.reservePrices(engine.kernel.sizeOf(set));
}

/** Whether the turns left are few enough to matter. Looking ahead is blind to them. */
export function isTight(engine: Engine, size: number, turns: number): boolean {
  return turns < likelyAverage(engine, size) + 2;
}

function likelyAverage({ kernel }: Engine, size: number): number {
  return (2 * size - 1 + kernel.likelyExcess(size)) / size;
}

/** Spreads about this much work over a whole tree. What one set does not use goes to those after it. */
export function lookAheadPlayer(
  engine: Engine,
  root: CodeSet,
  work: number,
  limit: number,
): Player {
  const { kernel } = engine;
  const end = kernel.workDone() + work;
  const codes = kernel.sizeOf(root);
  startLookAhead(engine, root, work);
  return (set, guessesMade, broken) => {
    const size = kernel.sizeOf(set);
    const turns = guessesLeft(limit, guessesMade);
    const share = (OWN_SHARE * (end - kernel.workDone()) * size) / (codes - broken);
    if (size === 2) return { guess: kernel.codeAt(set, 0) };
    const small = likelyAverage(engine, size) <= QUICK_AVERAGE;
    const tight = isTight(engine, size, turns);
    if (!tight && !(small && share > 2 * kernel.rankingWork(size))) {
      return { guess: kernel.lookAhead(set, share) };
    }
    // A small set that the limit binds is solved whatever it takes.
    const allowed = small && tight ? Number.POSITIVE_INFINITY : share;
    const sure = engine.within(allowed, () => sureGuess(engine, set, turns));
    if (sure === undefined) return { guess: kernel.lookAhead(set, share / 2) };
    return { guess: sure, next: perfectPlayer(engine, limit) };
  };
}
