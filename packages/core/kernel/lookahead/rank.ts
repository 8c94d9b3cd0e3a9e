// Ranks guesses by the likely totals of their parts, looking only into the likeliest blends.
import { pegs, win } from "../codes";
import { array, freeFrom, heapTop, Ints } from "../heap";
import { blendCount } from "../oneStep/blends";
import { likelyExcess } from "../search/likely";
import { CodeSet, List } from "../sets";
import { firstSheet, guessOn, keyPegRows, lanesOf, SHEET, sparesAbsent } from "../sieve/layout";
import { priceBlends, priceList, priceSheet, seal } from "../sieve/prices";
import { Shape } from "../symmetry/shape";
import { Symmetry } from "../symmetry/symmetry";
import { spend } from "../work";
import { Ranking } from "./ranking";

/** Estimates are in these parts of a guess. */
export const UNIT = 64;
/** From this size, blends of one price are nearly always relabellings of each other. */
const FEWEST_TELLING = 100;
/** Each further black peg is about this many times rarer. */
const BLACK_RARITY = 1.7;

/** For each reply, the likely total of a part of each size. */
let partPrices = changetype<StaticArray<Ints>>(0);
/** For each number of key pegs, the same for so many codes once a good guess has parted them. */
let groupPrices = changetype<StaticArray<Ints>>(0);

export function reservePrices(largest: i32): void {
  partPrices = array<Ints>(win);
  groupPrices = array<Ints>(pegs + 1);
  for (let keyPegs = 0, first = 0; keyPegs <= pegs; first += ++keyPegs) {
    const replies = min(keyPegs + 1, win - 1 - first);
    for (let black = 0; black < replies; black++) {
      partPrices[first + black] = pricesOfReply(largest, black, keyPegs);
    }
    groupPrices[keyPegs] = pricesOfGroup(largest, first, replies, i32(keyPegs === pegs));
  }
  spend(15 * win * largest);
}

function pricesOfReply(largest: i32, black: i32, keyPegs: i32): Ints {
  const prices = priceList(largest);
  // Codes that earned only black pegs are much alike, and so hard to part.
  const hardness = black === keyPegs ? 1 + (0.2 * black * black) / pegs : 1;
  prices[0] = 0;
  for (let size = 1; size <= largest; size++) {
    prices[size] = i32(UNIT * (2 * size - 1 + hardness * likelyExcess(size)));
  }
  seal(prices);
  return prices;
}

/** Deals codes out to the replies, the later ones getting fewer, as more black pegs are rarer. */
function pricesOfGroup(largest: i32, first: i32, replies: i32, wins: i32): Ints {
  const prices = priceList(largest);
  const top = heapTop();
  const sizes = array<i32>(replies);
  for (let black = 0; black < replies; black++) sizes[black] = 0;
  prices[0] = prices[1] = 0;
  for (let count = wins + 1; count <= largest; count++) {
    let next = 0;
    let least = Infinity;
    for (let black = 0, rarity = 1.0; black < replies; black++, rarity *= BLACK_RARITY) {
      if (sizes[black] * rarity >= least) continue;
      least = sizes[black] * rarity;
      next = black;
    }
    const part = partPrices[first + next];
    prices[count] = prices[count - 1] - part[sizes[next]] + part[++sizes[next]];
  }
  freeFrom(top);
  seal(prices);
  return prices;
}

/** So many blends nearly always hold the likeliest guess. */
export const FEWEST_BLENDS = 6;

/** About the work of finding the likeliest guess for so many codes. */
export function rankingWork(size: i32): f64 {
  // The blends that do best tend to be those with most guesses.
  const sheets = firstSheet(blendCount) * min(1, f64(2 * FEWEST_BLENDS) / blendCount);
  return f64(size + 20) * (pegs + 1) * (blendCount / 80 + sheets);
}

/** The likeliest `count` guesses of the likeliest `blends`, priced without the guess itself. */
export function rankGuesses(set: CodeSet, count: i32, blends: i32): Ranking {
  const ranking = Ranking.of(count);
  const top = heapTop();
  const rows = keyPegRows(set);
  const shape = Shape.of(set);
  const symmetry = count > 1 ? Symmetry.of(shape) : null;
  const large = set.size >= FEWEST_TELLING;
  const room = !large ? blends : count === 1 ? 4 * blends : blendCount;
  const likeliest = rankBlends(priceBlends(rows, set.size, groupPrices), shape.absent, room);
  const prices = array<i32>(SHEET);
  const found = List.empty(SHEET);
  // A blend's guesses seldom cost much less than it does.
  const doubt = i32(UNIT * (1 + 0.1 * set.size));
  for (let place = 0, kinds = 0; place < likeliest.size; place++) {
    const price = likeliest.price(place);
    const repeated = large && place > 0 && price === likeliest.price(place - 1);
    if (price - doubt >= ranking.bar || (!repeated && ++kinds > blends)) break;
    if (repeated && count === 1) continue;
    const blend = likeliest.item(place);
    for (let sheet = firstSheet(blend); sheet < firstSheet(blend + 1); sheet++) {
      if (large && listDistinct(found, sheet, lanesOf(sheet), symmetry) === 0) continue;
      priceSheet(prices, set, rows, blend, sheet, partPrices);
      listDistinct(found, sheet, lanesBelow(prices, ranking.bar) & lanesOf(sheet), symmetry);
      for (let index = 0, lane = 0; index < found.size; lane++) {
        if (guessOn(sheet, lane) === found.codes[index])
          ranking.offer(found.codes[index++], prices[lane]);
      }
      spend(found.size * (4 + ranking.size / 8));
    }
  }
  freeFrom(top);
  return ranking;
}

function rankBlends(prices: Ints, absent: i32, count: i32): Ranking {
  const ranking = Ranking.of(min(count, blendCount));
  for (let blend = 0; blend < blendCount; blend++) {
    if (prices[blend] < ranking.bar && sparesAbsent(blend, absent))
      ranking.offer(blend, prices[blend]);
  }
  spend(blendCount + (ranking.size * ranking.size) / 3);
  return ranking;
}

function lanesBelow(prices: Ints, bar: i32): u32 {
  let lanes: u32 = 0;
  for (let lane = 0; lane < SHEET; lane += 4) {
    const four = v128.load(changetype<usize>(prices) + (lane << 2));
    lanes |= i32x4.bitmask(i32x4.lt_s(four, i32x4.splat(bar))) << lane;
  }
  return lanes;
}

/** Lists the guesses in these lanes, but for relabellings of earlier ones. Returns how many. */
function listDistinct(found: List, sheet: i32, lanes: u32, symmetry: Symmetry | null): i32 {
  found.size = 0;
  for (; lanes; lanes &= lanes - 1) found.add(guessOn(sheet, ctz(lanes)));
  if (symmetry !== null && found.size > 0) symmetry.keepDistinct(found);
  return found.size;
}
