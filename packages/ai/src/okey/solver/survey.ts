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
import { type RouteWeights, WEIGHTS } from "../weights.ts";
import { type Bits, bitCount, lowestBit, type Supply, supplyIn, WILD } from "./bits.ts";
import { type Fragment, findFragments, NEIGHBOURS } from "./fragments.ts";

/** Stands for the discard when a rack of 14 is surveyed. */
export const NOTHING = 62;

const LEVELS = RACK_SIZE + 2;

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
/** A route's weight with 0, 1 and 2 okeys; then the same with its unbegun melds. */
const products = new Float64Array(6);
/** A stack of lists: the rack's fragments, then those that still fit at each depth. */
const open: Fragment[] = [];
const route: Fragment[] = [];

let supply: Supply = new Float64Array(64);
let tuning = WEIGHTS.routes;
let wilds = 0;
let discarding = false;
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
export function survey(rack: Bits, given: Supply, routes: RouteWeights): void {
  const { low, high, low2, high2 } = rack;
  supply = given;
  tuning = routes;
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
  mostLacking = RACK_SIZE;
  const count = findFragments(rack, supply, open);
  extend(0, 0, count, low, high, low2, high2, RACK_SIZE, 0);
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

/** Adds to the route each of the fragments that `open` lists between `from` and `to`. */
function extend(
  depth: number,
  from: number,
  to: number,
  low: number,
  high: number,
  low2: number,
  high2: number,
  slots: number,
  holes: number,
): void {
  const unbegun = (slots / 3) | 0;
  for (let at = from; at < to; at++) {
    const fragment = open[at]!;
    // No later fragment holds more tiles than this one.
    if (holes + slots - fragment.tiles * unbegun > mostLacking) break;
    const slotsLeft = slots - fragment.size;
    const holesNow = holes + fragment.size - fragment.tiles;
    const room = (slotsLeft / 3) | 0;
    // The later fragments must hold this many tiles between them.
    const needed = holesNow + slotsLeft - mostLacking;
    if (needed > fragment.tiles * room || holesNow > mostLacking) continue;
    const lowLeft = (low & ~fragment.low) | (low2 & fragment.low);
    const highLeft = (high & ~fragment.high) | (high2 & fragment.high);
    let end = to;
    for (let later = at; later < to && room > 0; later++) {
      const other = open[later]!;
      if (other.tiles + (room - 1) * fragment.tiles < needed) break;
      const isHeld = ((other.low & ~lowLeft) | (other.high & ~highLeft)) === 0;
      if (isHeld && other.size <= slotsLeft) open[end++] = other;
    }
    if (end === to && needed > room) continue;
    route[depth] = fragment;
    const low2Left = low2 & ~fragment.low;
    const high2Left = high2 & ~fragment.high;
    extend(depth + 1, to, end, lowLeft, highLeft, low2Left, high2Left, slotsLeft, holesNow);
  }
  if (holes + slots - unbegun <= mostLacking) weigh(depth, low, high, low2, high2, slots, holes);
}

/** Counts the route for the discard of each tile that it leaves out. */
function weigh(
  depth: number,
  low: number,
  high: number,
  low2: number,
  high2: number,
  slots: number,
  holes: number,
): void {
  const spare = slots % 3;
  let joinLow = 0;
  let joinHigh = 0;
  for (let at = 0; at < depth; at++) {
    joinLow |= route[at]!.joiners[2 * spare]!;
    joinHigh |= route[at]!.joiners[2 * spare + 1]!;
  }
  // A route that leaves out a tile which would join it is listed again with that tile.
  const slighted = bitCount(low & joinLow) + bitCount(high & joinHigh);
  if (slighted > (discarding ? 1 : 0) || ((low2 & joinLow) | (high2 & joinHigh)) !== 0) return;

  let growth = 0;
  products[0] = 1;
  products[1] = 0;
  products[2] = 0;
  for (let at = 0; at < depth; at++) {
    const { size, tiles, waits } = route[at]!;
    for (let hole = 0; hole < size - tiles; hole++) addWait(0, waits[hole]!);
    growth += route[at]!.growth;
  }
  if (spare > 0) addWait(0, growth);
  if (spare > 1) addWait(0, tuning.secondSpare * growth);

  const unbegun = (slots / 3) | 0;
  const lacking = holes + slots - unbegun;
  if (!discarding) {
    credit(NOTHING, lacking, unbegun, low, high, joinLow, joinHigh);
    return;
  }
  for (let rest = slighted > 0 ? low & joinLow : low; rest !== 0; rest &= rest - 1) {
    const left = low ^ (rest & -rest & ~low2);
    credit(lowestBit(rest), lacking, unbegun, left, high, joinLow, joinHigh);
  }
  for (let rest = slighted > 0 ? high & joinHigh : high; rest !== 0; rest &= rest - 1) {
    const left = high ^ (rest & -rest & ~high2);
    credit(32 + lowestBit(rest), lacking, unbegun, low, left, joinLow, joinHigh);
  }
}

/** Counts a route for one discard. Any tile that is still left out may begin a meld. */
function credit(
  discard: number,
  lacking: number,
  unbegun: number,
  low: number,
  high: number,
  joinLow: number,
  joinHigh: number,
): void {
  if (unbegun === 0) {
    record(discard, lacking, products[wilds]!, joinLow, joinHigh);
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
  for (let at = 0; at < 3; at++) products[3 + at] = products[at]!;
  for (let meld = 1; meld <= unbegun; meld++) {
    addWait(3, width / meld);
    addWait(3, tuning.thirdTile);
  }
  record(discard, lacking, products[3 + wilds]!, joinLow, joinHigh);
}

/** Seven pairs counts as one route, on which any of the single tiles may find their twins. */
function surveyPairs({ low, high, low2, high2 }: Bits, pairs: number): void {
  if (RACK_SIZE / 2 - pairs > mostLacking) return;
  for (let discard = 0; discard <= NOTHING; discard++) {
    const bitLow = discard < 32 ? low & (1 << discard) : 0;
    const bitHigh = discard < 32 ? 0 : high & (1 << discard);
    if (discarding ? (bitLow | bitHigh) === 0 : discard !== NOTHING) continue;
    const whole = pairs - bitCount((bitLow & low2) | (bitHigh & high2));
    const singleLow = low ^ low2 ^ bitLow;
    const singleHigh = high ^ high2 ^ bitHigh;
    const singles = bitCount(singleLow) + bitCount(singleHigh);
    const lacking = RACK_SIZE - 2 * whole - Math.min(RACK_SIZE / 2 - whole, singles);
    if (lacking > mostLacking) continue;
    const each = strength(supplyIn(supply, singleLow, singleHigh) / Math.max(1, singles));
    let weight = tuning.pairs;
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
  return withOkeys / (withOkeys + tuning.patience);
}

function addWait(at: number, width: number): void {
  const wait = strength(width);
  products[at + 2] = products[at + 2]! * wait + products[at + 1]!;
  products[at + 1] = products[at + 1]! * wait + products[at]!;
  products[at]! *= wait;
}
