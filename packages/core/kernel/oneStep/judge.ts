// Finds the guess whose parts cost least. Of equals, the first that is offered stays.
import { pegs } from "../codes";
import { array, freeFrom, heapTop, Longs, make } from "../heap";
import { List } from "../sets";
import { allReach, countSizes, largestPart, weightOf } from "../simd/sizes";
import { loadStrip, STRIP } from "../simd/strip";
import { blendCount, blends, countKeyPegs } from "./blends";

/** Fewer guesses than this have too few blends in common to be worth sifting. */
const WORTH_SIFTING = 2000;
const UNKNOWN = i64.MIN_VALUE;

@unmanaged
export class Judge {
  set!: List;
  /** The cost of a part of each size. Without them, a guess costs the size of its largest part. */
  weights!: Longs | null;
  winWeight!: i64;
  bestGuess!: i32;
  bestCost!: i64;

  static of(set: List, weights: Longs | null, winWeight: i64): Judge {
    const judge = make<Judge>();
    judge.set = set;
    judge.weights = weights;
    judge.winWeight = winWeight;
    judge.bestCost = weights === null ? set.size + 1 : i64.MAX_VALUE;
    return judge;
  }

  /** Goes through the guesses until the best cost is `enough`. */
  offer(guesses: List, enough: i64): void {
    for (let first = 0; first < guesses.size && this.bestCost > enough; first += STRIP) {
      this.offerStrip(guesses, first);
    }
  }

  /** As `offer`, but skips hopeless blends. The weights must be convex, and a win weigh as one code. */
  sift(guesses: List, enough: i64): void {
    if (guesses.size < WORTH_SIFTING) {
      this.offer(guesses, enough);
      return;
    }
    const top = heapTop();
    const floors = array<i64>(blendCount);
    for (let blend = 0; blend < blendCount; blend++) floors[blend] = UNKNOWN;
    const hopeful = List.empty(STRIP);
    for (let next = 0; next < guesses.size && this.bestCost > enough; ) {
      next = this.pickHopeful(guesses, next, floors, hopeful);
      this.offer(hopeful, enough);
    }
    freeFrom(top);
  }

  /** Fills a strip with guesses from `first` on, and returns where it got to. */
  private pickHopeful(guesses: List, first: i32, floors: Longs, hopeful: List): i32 {
    const from = guesses.codes;
    const to = hopeful.codes;
    const bar = this.bestCost;
    let picked = 0;
    let index = first;
    for (const end = guesses.size; index < end && picked < STRIP; index++) {
      const guess = from[index];
      const blend = blends[guess];
      if (floors[blend] === UNKNOWN) floors[blend] = this.floorOfBlend(guess);
      to[picked] = guess;
      picked += i32(floors[blend] < bar);
    }
    hopeful.size = picked;
    return index;
  }

  /** The codes that give k key pegs fall into at most k + 1 parts, and even parts cost least. */
  private floorOfBlend(guess: i32): i64 {
    const counts = countKeyPegs(this.set, guess);
    const weights = this.weights;
    let floor: i64 = 0;
    for (let parts = 1; parts <= pegs + 1; parts++) {
      const size = counts[parts - 1] / parts;
      const larger = counts[parts - 1] - size * parts;
      if (weights === null) floor = max(floor, size + i32(larger > 0));
      else floor += weights[size] * (parts - larger) + weights[size + i32(larger > 0)] * larger;
    }
    return floor;
  }

  private offerStrip(guesses: List, first: i32): void {
    const weights = this.weights;
    loadStrip(guesses, first);
    if (weights === null && allReach(this.set, i32(this.bestCost))) return;
    countSizes(this.set);
    for (let lane = 0; lane < min(STRIP, guesses.size - first); lane++) {
      const cost =
        weights === null ? i64(largestPart(lane)) : weightOf(lane, weights, this.winWeight);
      if (cost >= this.bestCost) continue;
      this.bestGuess = guesses.codes[first + lane];
      this.bestCost = cost;
    }
  }
}
