// A guess's merit is the number of its parts, a win counting twice. No total is less than
// 3 × size − merit, and with a merit of at least the size no part has over two codes, so that is exact.
import { codeCount, score, win } from "../codes";
import { freeFrom, heapTop } from "../heap";
import { CodeSet } from "../sets";
import { reserveTable, scan, tabulate, withMerit } from "../simd/table";
import { Shape } from "../symmetry/shape";
import { Symmetry } from "../symmetry/symmetry";

const MOST_ROWS = 1500;
const MOST_BYTES = 48 << 20;

/** The largest set whose merits can be found. */
export let tableCapacity: i32 = 0;
let tableNumber: i32 = 1;

export function reserveMerits(largestSet: i32): void {
  // A whole board's few distinct guesses are not worth a table.
  tableCapacity = reserveTable(min(min(largestSet, codeCount - 1), MOST_ROWS), MOST_BYTES);
  tableNumber++;
}

/** Above the merit of every guess on the board. */
export function unknownMerit(): i32 {
  return win + 2;
}

/** The greatest merit of any guess, given that it is at most `ceiling`. */
export function bestMerit(set: CodeSet, ceiling: i32): i32 {
  if (set.size > win) return scanMerits(set, ceiling);
  let own = 0;
  for (let index = 0; index < set.size && own <= set.size; index++) {
    own = max(own, ownMerit(set, set.codes[index]));
  }
  // Any other guess has no winning part, and at most one part a code.
  return own >= min(ceiling, set.size) ? own : scanMerits(set, min(ceiling, set.size));
}

/** The first guess with this merit, the set's own codes coming before all others. */
export function firstWithMerit(set: CodeSet, merit: i32): i32 {
  for (let index = 0; index < set.size; index++) {
    if (ownMerit(set, set.codes[index]) >= merit) return set.codes[index];
  }
  scanMerits(set, merit);
  return withMerit(merit, 1).codes[0];
}

/** As `scan`, once the table holds this set or one that it was split from. */
export function scanMerits(set: CodeSet, enough: i32): i32 {
  if (set.table !== tableNumber) {
    const top = heapTop();
    tabulate(set, Symmetry.lasting(Shape.of(set)).distinctGuesses());
    set.table = ++tableNumber;
    freeFrom(top);
  }
  return scan(set, enough);
}

function ownMerit(set: CodeSet, guess: i32): i32 {
  let replies: u64 = 0;
  for (let index = 0; index < set.size; index++) {
    const code = set.codes[index];
    replies |= u64(code !== guess) << score(code, guess);
  }
  return i32(popcnt(replies)) + 2;
}
