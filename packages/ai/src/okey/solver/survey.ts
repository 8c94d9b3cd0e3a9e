/*
 * Surveys the ways in which a rack could win, for all of its discards at once.
 *
 * A route is up to four fragments that share no tile. It lacks some tiles: a wait for each hole in
 * a fragment, for each slot to spare, and two for each meld not yet begun. A wait is as strong as
 * its supply makes it, and a route's weight is the product of its waits, summed over the ways for
 * okeys to stand in for some. Each route counts for the discard of every tile that it leaves out.
 * Only the shortest routes are listed, and those one tile longer.
 */
import { RACK_SIZE } from "@pegbox/core/okey";
import { type Bits, bitCount, lowestBit, type Supply, supplyIn, WILD } from "./bits.ts";
import { findFragments, fragments, NEIGHBOURS } from "./fragments.ts";

/** Stands for the discard when a rack of 14 is surveyed. */
export const NOTHING = 62;

const LEVELS = RACK_SIZE + 2;

// These four were tuned together with the figures in chance.ts.
/** The supply at which a wait is half as strong as a sure thing. */
const PATIENCE = 60;
/** The share of a rack's growth that is left for a second spare slot. */
const SECOND_SPARE = 0.7;
/** The usual supply for a fragment that is not yet begun. */
const THIRD_TILE = 5;
/** What a route to seven pairs weighs beside one to melds. */
const PAIRS = 0.35;

/** By discard: the fewest tiles lacking, with okeys counted as lacking. */
const fewest = new Int32Array(64);
/** By discard and tiles lacking: the weight of the routes. */
const weights = new Float64Array(64 * LEVELS);
/** By discard: the low and high word of the tiles that shorten a shortest route. */
const helpers = new Int32Array(128);
/** By discard: the weight of the best of the shortest routes. */
const heaviest = new Float64Array(64);
/** By place: the supply of tiles that would make a fragment with it. */
const company = new Float64Array(64);
/** By depth: the product of the waits so far, and the same with one and with two left to okeys. */
const products = new Float64Array(3 * 6);
/** By depth: the joiners of the fragments so far. */
const joiners = new Int32Array(6 * 5);

let supply: Supply = new Float64Array(64);
let wilds = 0;
let discarding = false;
let fragmentCount = 0;
let mostLacking = 0;

/** What a rack of 14 has to hope for. */
class Prospect {
  distance = 0;
  /** The supply of tiles that lower the distance. */
  width = 0;
  /** The weight of the shortest routes, and of those one tile longer. */
  near = 0;
  far = 0;
  /** The weight of the best of the shortest. */
  heaviest = 0;
}

export type { Prospect };

const prospect = new Prospect();

/** Surveys 14 or 15 tiles. `prospectAfter` then gives the findings. */
export function survey(rack: Bits, given: Supply): void {
  const { low, high, low2, high2 } = rack;
  supply = given;
  wilds = rack.wilds;
  const faces = bitCount(low) + bitCount(high);
  const pairs = bitCount(low2) + bitCount(high2);
  discarding = faces + pairs + wilds > RACK_SIZE;
  fewest.fill(RACK_SIZE);
  weights.fill(0, LEVELS * NOTHING, LEVELS * (NOTHING + 1));
  for (let half = 0; half < 2; half++) {
    for (let rest = half === 0 ? low : high; rest !== 0; rest &= rest - 1) {
      const place = 32 * half + lowestBit(rest);
      company[place] = supplyIn(supply, NEIGHBOURS[2 * place]!, NEIGHBOURS[2 * place + 1]!);
      for (let level = 0; level < LEVELS; level++) weights[LEVELS * place + level] = 0;
    }
  }
  fragmentCount = findFragments(low, high, wilds, supply);
  mostLacking = RACK_SIZE;
  products[0] = 1;
  extend(0, 0, low, high, low2, high2, RACK_SIZE, 0, 0);
  surveyPairs(rack, pairs);
}

/** Whether a discard leaves the rack as near to a win as any does. */
export function keepsClosest(discard: number): boolean {
  return fewest[discard]! < mostLacking;
}

/** For `NOTHING`, or a discard that keeps closest. The next call overwrites the result. */
export function prospectAfter(discard: number): Readonly<Prospect> {
  const lacking = fewest[discard]!;
  prospect.distance = Math.max(0, lacking - wilds);
  prospect.width =
    supplyIn(supply, helpers[2 * discard]!, helpers[2 * discard + 1]!) + supply[WILD]!;
  prospect.near = weights[LEVELS * discard + lacking]!;
  prospect.far = weights[LEVELS * discard + lacking + 1]!;
  prospect.heaviest = heaviest[discard]!;
  return prospect;
}

function extend(
  depth: number,
  from: number,
  low: number,
  high: number,
  low2: number,
  high2: number,
  slots: number,
  holes: number,
  growth: number,
): void {
  for (let at = from; at < fragmentCount && slots >= 3; at++) {
    const fragment = fragments[at]!;
    const tiles = fragment.size - fragment.holes;
    // No later fragment holds more tiles than this one.
    if (holes + slots - tiles * ((slots / 3) | 0) > mostLacking) break;
    if ((fragment.low & ~low) !== 0 || (fragment.high & ~high) !== 0) continue;
    if (fragment.size > slots || holes + fragment.holes > mostLacking) continue;
    copyProducts(depth, depth + 1);
    for (let hole = 0; hole < fragment.holes; hole++) addWait(depth + 1, fragment.waits[hole]!);
    for (let word = 0; word < 6; word++) {
      joiners[6 * depth + 6 + word] = joiners[6 * depth + word]! | fragment.joiners[word]!;
    }
    extend(
      depth + 1,
      at,
      (low & ~fragment.low) | (low2 & fragment.low),
      (high & ~fragment.high) | (high2 & fragment.high),
      low2 & ~fragment.low,
      high2 & ~fragment.high,
      slots - fragment.size,
      holes + fragment.holes,
      growth + fragment.growth,
    );
  }
  const unbegun = (slots / 3) | 0;
  const lacking = holes + slots - unbegun;
  if (lacking > mostLacking) return;

  // A route that leaves out a tile which would join it is listed again with that tile.
  const spare = slots % 3;
  const joinLow = joiners[6 * depth + 2 * spare]!;
  const joinHigh = joiners[6 * depth + 2 * spare + 1]!;
  const slighted = bitCount(low & joinLow) + bitCount(high & joinHigh);
  if (slighted > (discarding ? 1 : 0) || (low2 & joinLow) !== 0 || (high2 & joinHigh) !== 0) return;

  if (spare > 0) addWait(depth, growth);
  if (spare > 1) addWait(depth, SECOND_SPARE * growth);
  if (!discarding) {
    credit(NOTHING, depth, lacking, unbegun, low, high, joinLow, joinHigh);
    return;
  }
  for (let rest = slighted > 0 ? low & joinLow : low; rest !== 0; rest &= rest - 1) {
    const left = low ^ (rest & -rest & ~low2);
    credit(lowestBit(rest), depth, lacking, unbegun, left, high, joinLow, joinHigh);
  }
  for (let rest = slighted > 0 ? high & joinHigh : high; rest !== 0; rest &= rest - 1) {
    const left = high ^ (rest & -rest & ~high2);
    credit(32 + lowestBit(rest), depth, lacking, unbegun, low, left, joinLow, joinHigh);
  }
}

/** Counts a route for one discard. Any tile that is still left out may begin a meld. */
function credit(
  discard: number,
  depth: number,
  lacking: number,
  unbegun: number,
  low: number,
  high: number,
  joinLow: number,
  joinHigh: number,
): void {
  if (unbegun === 0) {
    record(discard, lacking, products[3 * depth + wilds]!, joinLow, joinHigh);
    return;
  }
  if ((low | high) === 0) return;
  let width = 0;
  for (let half = 0; half < 2; half++) {
    for (let rest = half === 0 ? low : high; rest !== 0; rest &= rest - 1) {
      const place = 32 * half + lowestBit(rest);
      width += company[place]!;
      joinLow |= NEIGHBOURS[2 * place]!;
      joinHigh |= NEIGHBOURS[2 * place + 1]!;
    }
  }
  copyProducts(depth, 5);
  for (let meld = 1; meld <= unbegun; meld++) {
    addWait(5, width / meld);
    addWait(5, THIRD_TILE);
  }
  record(discard, lacking, products[15 + wilds]!, joinLow, joinHigh);
}

/** Seven pairs counts as one route, on which any of the single tiles may find their twins. */
function surveyPairs({ low, high, low2, high2 }: Bits, pairs: number): void {
  if (RACK_SIZE / 2 - pairs > mostLacking) return;
  for (let discard = 0; discard <= NOTHING; discard++) {
    const bitLow = discard < 32 ? low & (1 << discard) : 0;
    const bitHigh = discard < 32 ? 0 : high & (1 << discard);
    if (discarding ? (bitLow | bitHigh) === 0 : discard !== NOTHING) continue;
    const whole = pairs - bitCount((bitLow & low2) | (bitHigh & high2));
    const [singleLow, singleHigh] = [low ^ low2 ^ bitLow, high ^ high2 ^ bitHigh];
    const singles = bitCount(singleLow) + bitCount(singleHigh);
    const lacking = RACK_SIZE - 2 * whole - Math.min(RACK_SIZE / 2 - whole, singles);
    if (lacking > mostLacking) continue;
    const each = strength(supplyIn(supply, singleLow, singleHigh) / Math.max(1, singles));
    let weight = PAIRS;
    for (let twin = 0; twin < lacking - wilds; twin++) {
      weight *= (each * (singles - twin)) / (twin + 1);
    }
    record(discard, lacking, weight, singleLow, singleHigh);
  }
}

function record(discard: number, lacking: number, weight: number, low: number, high: number): void {
  weights[LEVELS * discard + lacking]! += weight;
  if (lacking < fewest[discard]!) {
    fewest[discard] = lacking;
    heaviest[discard] = weight;
    helpers[2 * discard] = low;
    helpers[2 * discard + 1] = high;
    mostLacking = Math.min(mostLacking, lacking + 1);
  } else if (lacking === fewest[discard]) {
    if (weight > heaviest[discard]!) heaviest[discard] = weight;
    helpers[2 * discard]! |= low;
    helpers[2 * discard + 1]! |= high;
  }
}

function strength(width: number): number {
  const withOkeys = width + supply[WILD]!;
  return withOkeys / (withOkeys + PATIENCE);
}

function addWait(depth: number, width: number): void {
  const wait = strength(width);
  const at = 3 * depth;
  products[at + 2] = products[at + 2]! * wait + products[at + 1]!;
  products[at + 1] = products[at + 1]! * wait + products[at]!;
  products[at]! *= wait;
}

function copyProducts(from: number, to: number): void {
  for (let wild = 0; wild < 3; wild++) products[3 * to + wild] = products[3 * from + wild]!;
}
