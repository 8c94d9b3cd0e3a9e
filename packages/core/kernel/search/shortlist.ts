import { codeCount } from "../codes";
import { array, Ints, Longs, make } from "../heap";
import { blendCount } from "../oneStep/blends";
import { CodeSet, List } from "../sets";
import { keyPegRows, sparesAbsent } from "../sieve/layout";
import { addWithMerit } from "../sieve/merits";
import { countSizes, weightOf } from "../simd/sizes";
import { loadStrip, STRIP } from "../simd/strip";
import { withMerit } from "../simd/table";
import { Shape } from "../symmetry/shape";
import { Symmetry } from "../symmetry/symmetry";
import { spend } from "../work";
import { IMPOSSIBLE, leastTotal, likelyTotal, limitAfterGuess } from "./bounds";
import { blendFloors } from "./floors";
import { meritCapacity, meritFrom, sifting, unknownMerit } from "./merit";

/** Fewer guesses than this are quicker to try than to compare for symmetry. */
const WORTH_SYMMETRY = 4;

let likelyTotals = changetype<Ints>(0);

export function reserveEstimates(largestSet: i32): void {
  likelyTotals = array<i32>(largestSet + 1);
  for (let size = 0; size <= largestSet; size++) likelyTotals[size] = likelyTotal(size);
}

/** The guesses that might bring a set in under a budget, going by the sizes of their parts. */
@unmanaged
export class Shortlist {
  /** A likely total in the high word and a guess in the low, sorted. */
  entries!: Longs;
  size!: i32;
  /** No guess has more merit than this on the set, nor so on any part of it. */
  merit!: i32;
  /** A lower bound on the total of each guess that was left off. */
  floor!: i32;

  static of(set: CodeSet, limit: i32, budget: i32): Shortlist {
    const list = make<Shortlist>();
    list.size = 0;
    list.merit = unknownMerit();
    list.floor = IMPOSSIBLE;
    const guesses = list.hopefuls(set, limit, budget);
    if (guesses.size > 0) list.weigh(set, guesses, limit, budget);
    return list;
  }

  guess(index: i32): i32 {
    return i32(this.entries[index]);
  }

  private hopefuls(set: CodeSet, limit: i32, budget: i32): List {
    if (set.size > meritCapacity) return Symmetry.of(Shape.of(set)).distinctGuesses();
    this.merit = meritFrom(set, 0, unknownMerit());
    // A merit of one is a guess that tells nothing, and two guesses need a part for every code.
    const least = limit === 2 ? set.size : 2;
    const needed = max(least, 3 * set.size - budget + 1);
    if (needed > least) this.floor = max(budget, 3 * set.size - this.merit);
    if (needed > this.merit) return List.empty(0);
    if (sifting) return this.byBlend(set, limit, budget, needed);
    const guesses = withMerit(needed, codeCount);
    if (guesses.size >= WORTH_SYMMETRY) Symmetry.of(Shape.of(set)).keepDistinct(guesses);
    return guesses;
  }

  private byBlend(set: CodeSet, limit: i32, budget: i32, needed: i32): List {
    // Nearly every guess has half the best merit, so that is not worth checking.
    const least = 2 * needed > this.merit ? needed : 0;
    const rows = keyPegRows(set);
    const floors = blendFloors(rows, set.size, this.merit, limitAfterGuess(limit));
    const shape = Shape.of(set);
    const guesses = List.empty(codeCount);
    for (let blend = 0; blend < blendCount; blend++) {
      const floor = set.size + floors[blend];
      if (floor >= budget) this.floor = min(this.floor, floor);
      else if (sparesAbsent(blend, shape.absent)) {
        addWithMerit(guesses, set, rows, blend, least);
      }
    }
    if (guesses.size >= WORTH_SYMMETRY) Symmetry.of(shape).keepDistinct(guesses);
    return guesses;
  }

  private weigh(set: CodeSet, guesses: List, limit: i32, budget: i32): void {
    // One sum gives both the likely total and, in the low word, the least.
    const weights = array<i64>(set.size + 1);
    for (let size = 0; size <= set.size; size++) {
      const least = leastTotal(size, this.merit, limitAfterGuess(limit));
      weights[size] = (i64(likelyTotals[size]) << 32) | least;
    }
    this.entries = array<i64>(guesses.size);
    for (let first = 0; first < guesses.size; first += STRIP) {
      loadStrip(guesses, first);
      countSizes(set);
      for (let lane = 0; lane < min(STRIP, guesses.size - first); lane++) {
        const weight = weightOf(lane, weights, 0);
        const least = set.size + i32(weight);
        const tellsNothing = weight === weights[set.size];
        if (tellsNothing) continue;
        if (least >= budget) this.floor = min(this.floor, least);
        else this.entries[this.size++] = ((weight >> 32) << 32) | guesses.codes[first + lane];
      }
    }
    shellSort(this.entries, this.size);
    spend(5 * set.size + 80 * this.size);
  }
}

function shellSort(items: Longs, count: i32): void {
  for (let gap = count; gap > 1; ) {
    gap = gap < 5 ? 1 : (5 * gap - 1) / 11;
    for (let index = gap; index < count; index++) {
      const item = items[index];
      let place = index;
      for (; place >= gap && items[place - gap] > item; place -= gap)
        items[place] = items[place - gap];
      items[place] = item;
    }
  }
}
