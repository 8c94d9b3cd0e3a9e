// Strategies that judge a guess by the sizes of its parts alone. Ties go to a code that is still
// possible and then to the first in colour order, so those are tried first and others must do better.
import { hashOf, win } from "../codes";
import { array, freeFrom, heapTop, Longs } from "../heap";
import { likelyTotal } from "../search/bounds";
import { CodeSet, List } from "../sets";
import { stripWork } from "../simd/sizes";
import { STRIP } from "../simd/strip";
import { Shape } from "../symmetry/shape";
import { Symmetry } from "../symmetry/symmetry";
import { Judge } from "./judge";

const MOST_PARTS = 0;
const EXPECTED_SIZE = 1;
/** Up to this size, judging a guess is quicker than comparing it with its images. */
const FEW = 255;
const FEWEST_SAMPLED: f64 = 2000;

/** The cost of a part of each size: for most-parts, expected-size or entropy, numbered in turn. */
export function partWeights(strategy: i32, largest: i32): Longs {
  const weights = array<i64>(largest + 1);
  weights[0] = 0;
  for (let size = 1; size <= largest; size++) {
    if (strategy === MOST_PARTS) weights[size] = -1;
    else weights[size] = (strategy === EXPECTED_SIZE ? i64(size) : wholeLog(size)) * size;
  }
  return weights;
}

/** A logarithm in fixed point, summed over prime factors so that equal entropies tie exactly. */
function wholeLog(size: i32): i64 {
  if (size === 1) return 0;
  for (let factor = 2; factor * factor <= size; factor++) {
    if (size % factor === 0) return wholeLog(factor) + wholeLog(size / factor);
  }
  return i64(Math.log(size) * f64(i64(1) << 36));
}

/** The guess whose largest part is smallest. */
export function leastLargest(set: CodeSet): i32 {
  const top = heapTop();
  const judge = Judge.of(set, null, 0);
  judge.offer(ownGuesses(set), max(1, evenShare(set.size - 1)));
  if (judge.bestCost > evenShare(set.size)) judge.sift(allGuesses(set), evenShare(set.size));
  freeFrom(top);
  return judge.bestGuess;
}

/** The largest part when codes are spread as evenly as can be over the losing replies. */
function evenShare(size: i32): i32 {
  return (size + win - 2) / (win - 1);
}

/** The guess whose parts weigh least. */
export function leastWeighted(set: CodeSet, weights: Longs): i32 {
  const top = heapTop();
  const perfect = weights[1] * set.size;
  const judge = Judge.of(set, weights, weights[1]);
  judge.offer(ownGuesses(set), perfect);
  if (judge.bestCost > perfect) judge.sift(allGuesses(set), perfect);
  freeFrom(top);
  return judge.bestGuess;
}

/** The guess with the least likely total, judged on samples if all would be more than `work`. */
export function likeliestGuess(set: CodeSet, work: f64): i32 {
  const top = heapTop();
  const guesses = allGuesses(set);
  const share = work / (stripWork(set.size) * (guesses.size / STRIP + 1));
  const codes = sample(set, max(FEWEST_SAMPLED, share * set.size));
  const affordable = (STRIP * work) / stripWork(codes.size);
  const weights = array<i64>(codes.size + 1);
  for (let size = 0; size <= codes.size; size++) {
    weights[size] = likelyTotal(i32((i64(size) * set.size) / codes.size));
  }
  const judge = Judge.of(codes, weights, 0);
  if (affordable < guesses.size) judge.offer(sample(set, affordable / 4), 0);
  judge.offer(sample(guesses, affordable), 0);
  freeFrom(top);
  return judge.bestGuess;
}

/** About `count` of the codes, picked by their hashes. */
function sample(list: List, count: f64): List {
  if (count >= list.size) return list;
  const picked = List.empty(list.size);
  const bar = (count / list.size) * u32.MAX_VALUE;
  for (let index = 0; index < list.size; index++) {
    const code = list.codes[index];
    if (f64(u32(i32x4.extract_lane(hashOf(code), 0))) < bar) picked.add(code);
  }
  return picked;
}

function ownGuesses(set: CodeSet): List {
  if (set.size <= FEW) return set;
  const own = List.empty(set.size);
  for (let index = 0; index < set.size; index++) own.add(set.codes[index]);
  Symmetry.of(Shape.of(set)).keepDistinct(own);
  return own;
}

function allGuesses(set: CodeSet): List {
  const shape = Shape.of(set);
  return (set.size <= FEW ? Symmetry.ofColours(shape) : Symmetry.of(shape)).distinctGuesses();
}
