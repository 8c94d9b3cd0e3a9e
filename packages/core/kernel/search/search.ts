// Branch and bound for the least total: the guesses that a set's codes need, summed. Every function
// here takes a budget and stops when it has either the exact total or proof that the total is at
// least the budget. `limit` is the most guesses that any one code may take.
import { hashOf, win } from "../codes";
import { array, freeFrom, heapTop } from "../heap";
import { CodeSet, split } from "../sets";
import { Shape } from "../symmetry/shape";
import { IMPOSSIBLE, leastTotal, limitAfterGuess, UNLIMITED } from "./bounds";
import { measureSpread } from "./likely";
import { keep, prefetch, problemKey, recall, reserveMemo } from "./memo";
import { bestMerit, firstWithMerit, meritCapacity, reserveMerits, unknownMerit } from "./merit";
import { beginStep, effortOf, endStep, resetProgress, shareOfGuess } from "./progress";
import { claimOf, reserveShares } from "./shares";
import { reserveEstimates, Shortlist } from "./shortlist";
import { inTeam, isBusy, lowerIn, readBounds, upperIn, writeBounds } from "./team";

/** From this size a set is also remembered under its standard key, and shared with the team. */
const WORTH_RELABELLING = 20;
/** A team shares out the guesses for sets of at least this size, and this share of the largest. */
const FEWEST_SHARED = 48;
const LEAST_SHARE = 1 / 40.0;
const PUT_OFF = -1;

let width: i32 = 0;
let narrowed = false;
let worthSharing: i32 = 0;

/** Only the likeliest `guessesASet` are tried. If that leaves any out, totals are upper bounds. */
export function startSearch(largestSet: i32, memoBits: i32, guessesASet: i32, sift: bool): void {
  width = guessesASet;
  narrowed = false;
  worthSharing = max(FEWEST_SHARED, i32(LEAST_SHARE * largestSet));
  reserveMemo(memoBits);
  reserveEstimates(largestSet);
  reserveMerits(largestSet, sift);
  if (sift) measureSpread();
  reserveShares(largestSet, sift);
  resetProgress();
}

export function wasNarrowed(): bool {
  return narrowed;
}

/** The set's least total, or IMPOSSIBLE. */
export function solve(set: CodeSet, limit: i32): i32 {
  return lowerBound(set, limit, IMPOSSIBLE);
}

/** A lower bound on the set's total that reaches the budget, or else the total itself. */
export function lowerBound(set: CodeSet, limit: i32, budget: i32): i32 {
  open(set, limit, unknownMerit());
  tighten(set, limit, budget);
  return min(set.lower, set.upper);
}

/** The least total that begins with this guess. */
export function totalAfter(set: CodeSet, guess: i32): i32 {
  return tryGuess(set, guess, UNLIMITED, IMPOSSIBLE, unknownMerit());
}

/**
 * A guess that earns the total that `solve` found. Unless the search was narrowed it is the first
 * in a fixed order, whatever is in the memo.
 */
export function optimalGuess(set: CodeSet, limit: i32, total: i32): i32 {
  if (set.size <= 2) return set.codes[0];
  if (narrowed) return set.best;
  width = i32.MAX_VALUE;
  const top = heapTop();
  let guess = 0;
  if (total <= 2 * set.size && limit > 2 && set.size <= meritCapacity) {
    guess = firstWithMerit(set, 3 * set.size - total);
  } else {
    const list = Shortlist.of(set, limit, total + 1);
    for (let index = 0; index < list.size; index++) {
      guess = list.guess(index);
      if (shareGuess(set, guess, limit, total + 1, list.merit, false) === total) break;
    }
  }
  freeFrom(top);
  return guess;
}

/** Gives a set its first bounds. Returns false if they come from its size alone and don't meet. */
export function open(set: CodeSet, limit: i32, merit: i32): bool {
  set.lower = leastTotal(set.size, merit, limit);
  set.upper = set.size <= 2 ? set.lower : IMPOSSIBLE;
  return isSolved(set) || recall(problemKey(set.key, set.size, limit), set);
}

export function isSolved(set: CodeSet): bool {
  return set.lower >= set.upper;
}

/** Bounds a set by its best merit, which takes one scan and no search. */
export function glance(set: CodeSet, limit: i32, ceiling: i32): void {
  if (set.size > meritCapacity) return;
  const merit = bestMerit(set, ceiling);
  set.lower = leastTotal(set.size, merit, limit);
  if (merit >= set.size && limit > 2) set.upper = set.lower;
  keep(problemKey(set.key, set.size, limit), set);
}

/** Solves the set, or raises its lower bound to the budget. */
function tighten(set: CodeSet, limit: i32, budget: i32): void {
  if (set.lower >= budget || isSolved(set)) return;
  const top = heapTop();
  const key = problemKey(set.key, set.size, limit);
  const large = set.size >= WORTH_RELABELLING;
  const standard = large ? problemKey(Shape.of(set).standardKey(), set.size, limit) : key;
  recall(standard, set);
  if (large && inTeam) readBounds(standard, set);
  // A small set's total is close to its bound, and a tight budget makes for a short shortlist.
  let step = set.size <= 3 * win ? 1 : IMPOSSIBLE;
  for (; set.lower < budget && !isSolved(set); step *= 2) {
    tryShortlist(set, limit, min(min(budget, set.upper), set.lower + step));
  }
  keep(key, set);
  keep(standard, set);
  if (large && inTeam) writeBounds(standard, set.lower, set.upper, false);
  freeFrom(top);
}

function tryShortlist(set: CodeSet, limit: i32, budget: i32): void {
  const list = Shortlist.of(set, limit, budget);
  const count = min(list.size, width);
  if (count < list.size) narrowed = true;
  const queue = array<i32>(2 * count);
  let end = 0;
  for (; end < count; end++) queue[end] = list.guess(end);
  let floor = list.floor;
  for (let index = 0; index < end && budget > set.lower; index++) {
    // The first guess sets the budget for the rest, so nobody goes on without it.
    const mayPutOff = index > 0 && index < count;
    beginStep(shareOfGuess(index, end));
    const total = shareGuess(set, queue[index], limit, budget, list.merit, mayPutOff);
    endStep();
    if (total === PUT_OFF) {
      queue[end++] = queue[index];
      continue;
    }
    floor = min(floor, total);
    if (total >= budget) continue;
    budget = total;
    set.upper = total;
    set.best = queue[index];
  }
  // Under a limit no code takes more guesses than that, so a greater bound means there is no way.
  const possible = floor <= set.size * limit;
  set.lower = min(set.upper, possible ? max(set.lower, floor) : IMPOSSIBLE);
}

/** As `tryGuess`, unless the team has the answer or is at work on it. */
function shareGuess(
  set: CodeSet,
  guess: i32,
  limit: i32,
  budget: i32,
  merit: i32,
  mayPutOff: bool,
): i32 {
  if (!inTeam || set.size < worthSharing) return tryGuess(set, guess, limit, budget, merit);
  const note = v128.xor(problemKey(set.key, set.size, limit), hashOf(guess));
  const known = lowerIn(note);
  if (known >= min(budget, upperIn(note))) return known;
  if (mayPutOff && isBusy(note)) return PUT_OFF;
  writeBounds(note, set.lower, IMPOSSIBLE, true);
  const total = tryGuess(set, guess, limit, budget, merit);
  writeBounds(note, total, total < budget ? total : IMPOSSIBLE, false);
  return total;
}

/**
 * The least total that begins with this guess, or a lower bound on it that reaches the budget.
 * Most guesses fail, so the bounds of the parts are raised together, by the cheapest means first.
 */
function tryGuess(set: CodeSet, guess: i32, limit: i32, budget: i32, merit: i32): i32 {
  const top = heapTop();
  const left = limitAfterGuess(limit);
  const unsolved = array<CodeSet>(win);
  const unseen = array<CodeSet>(win);
  let unsolvedCount = 0;
  let unseenCount = 0;
  let total = set.size;
  const first = split(set, guess);
  for (let part = first; part !== null; part = part!.next) {
    prefetch(problemKey(part.key, part.size, left), part.size);
  }
  for (let part = first; part !== null; part = part!.next) {
    if (!open(part, left, merit)) insertBySize(unseen, unseenCount++, part);
    if (!isSolved(part)) insertBySize(unsolved, unsolvedCount++, part);
    total += min(part.lower, part.upper);
  }
  for (let index = 0; index < unseenCount && total < budget; index++) {
    const part = unseen[index];
    total -= part.lower;
    glance(part, left, merit);
    total += part.lower;
  }
  if (total < budget) total += tightenTogether(unsolved, unsolvedCount, left, budget - total);
  freeFrom(top);
  return total;
}

/**
 * Raises the parts' bounds by `slack` in all, or solves every one. Returns how far they rose. The
 * last few guesses of a proof cost the most, so each part is asked only for its share of the slack.
 * A part that a teammate is busy with waits for the second pass.
 */
function tightenTogether(parts: StaticArray<CodeSet>, count: i32, limit: i32, slack: i32): i32 {
  let risen = 0;
  for (let mayPutOff = true; risen < slack; mayPutOff = false) {
    let claims = 0;
    let effort: f64 = 0;
    for (let index = 0; index < count; index++) {
      if (isSolved(parts[index])) continue;
      claims += claimOf(parts[index]);
      effort += effortOf(parts[index].size);
    }
    if (claims === 0) break;
    for (let index = 0; index < count && risen < slack; index++) {
      const part = parts[index];
      if (isSolved(part)) continue;
      const shared = inTeam && part.size >= FEWEST_SHARED;
      if (shared && mayPutOff && isBusy(part.key)) continue;
      if (shared) writeBounds(part.key, 0, IMPOSSIBLE, true);
      const before = part.lower;
      const claim = claimOf(part);
      beginStep(effortOf(part.size) / effort);
      tighten(part, limit, before + i32(Math.ceil((f64(slack - risen) * claim) / claims)));
      endStep();
      if (shared) writeBounds(part.key, 0, IMPOSSIBLE, false);
      claims -= claim;
      effort -= effortOf(part.size);
      risen += min(part.lower, part.upper) - before;
    }
  }
  return risen;
}

/** Largest first. */
function insertBySize(sets: StaticArray<CodeSet>, count: i32, set: CodeSet): void {
  let place = count;
  for (; place > 0 && sets[place - 1].size < set.size; place--) sets[place] = sets[place - 1];
  sets[place] = set;
}
