import { win } from "../codes";

/** The total of a set that cannot be broken within the limit. Above every real total. */
export const IMPOSSIBLE = 1 << 24;

/** A limit on guesses that never binds. */
export const UNLIMITED = 127;

/** Every useful guess leaves fewer codes, so a limit of as many guesses as codes is no limit. */
export function bindingLimit(size: i32, limit: i32): i32 {
  return limit >= size ? UNLIMITED : limit;
}

export function limitAfterGuess(limit: i32): i32 {
  return limit === UNLIMITED ? limit : limit - 1;
}

/**
 * A lower bound on the total of `size` codes on which no guess has more than `merit`. A set's merit
 * serves for its subsets too, because dropping codes never adds a part.
 *
 * A total is the sum, over k from 0, of the codes that k guesses leave unbroken. The first guess
 * breaks at most its own code, and two guesses at most one code a part: together, the merit. After
 * that, k + 1 guesses break at most one code, and what k guesses can in each losing part.
 */
export function leastTotal(size: i32, merit: i32, limit: i32): i32 {
  if (size === 0) return 0;
  if (limit < min(size, 2)) return IMPOSSIBLE;
  if (size <= 2) return 2 * size - 1;
  let total = 3 * size - min(merit, size + 1);
  for (let guesses = 2, broken = min(merit, win); broken < size; guesses++) {
    if (guesses >= limit) return IMPOSSIBLE;
    broken = 1 + min(merit, win - 1) * broken;
    total += max(0, size - broken);
  }
  return total;
}

/**
 * Roughly the total of `size` codes in sixteenths, supposing that a good guess makes about two
 * thirds of its replies count. It orders guesses, and never rules one out.
 */
export function likelyTotal(size: i32): i32 {
  if (size <= 2) return 16 * max(0, 2 * size - 1);
  const spread = 0.65 * win;
  const further = Math.log(1 + f64(size - 2) / spread) / Math.log(spread);
  return i32(16 * (2 * size - 1 + further * size));
}
