/*
 * What a rack is likely to score. In each future it is given all its draws at once, lays what it
 * can, and discards the highest of the rest, one for each draw. That is hindsight, but with few
 * draws and many spare tiles it is close to what careful play gets.
 */
import { faceOf, okeyOf, type Tile } from "@pegbox/core/okey";
import { openedWith, POINTS, type Turn } from "@pegbox/core/okey101";
import { additionsIn, type Bits, Holding, meldsIn, Packing } from "@pegbox/core/okey101/solver";
import { WILD, wildOrFace } from "../reading.ts";
import type { Weights } from "../weights.ts";
import type { Future } from "./futures.ts";

export interface Outlook {
  readonly futures: readonly Future[];
  /** The chances of at least one more draw, at least two and so on. The first is taken as given. */
  readonly turns: readonly number[];
  readonly weights: Weights;
}

/** One future's tiles, and where they could go. */
interface Ending {
  readonly holding: Holding;
  readonly draws: number;
  /** The first bits of the tiles that the table has a place for. */
  readonly addable: Bits;
  readonly pairsAreOpen: boolean;
  readonly weights: Weights;
}

/** About the points that one more tile adds to a rack's melds, if it adds any. */
const REACH = 20;

/** What a near miss is worth if it comes off. One pair short is further off than one point. */
const SAVED = { melds: 175, pairs: 65 };

/** The mean score of the turn's rack less each of these tiles, or whole for null. */
export function meanScores(
  turn: Turn,
  discards: readonly (Tile | null)[],
  { futures, turns, weights }: Outlook,
): number[] {
  const okey = okeyOf(turn.indicator);
  const opened = openedWith(turn);
  const need = opened ? { melds: 0, pairs: 0 } : turn.needed;
  const rack = turn.rack.map((tile) => wildOrFace(tile, okey));
  const faces = discards.map((tile) => (tile === null ? null : wildOrFace(tile, okey)));
  const pairsAreOpen = turn.openings.some((opening) => opening?.kind === "pairs");
  const sums = discards.map(() => 0);
  for (const future of futures) {
    const rounds = turns.filter((chance) => chance > future.lasts * turns[0]!).length;
    const drawn = future.draws.slice(0, rounds + Number(future.offer < weights.offers));
    const tiles = [...rack, ...drawn];
    const naturals = tiles.filter((face) => face !== WILD);
    const holding = new Holding(naturals, tiles.length - naturals.length, faceOf(okey, okey));
    const ending: Ending = {
      holding,
      draws: drawn.length,
      addable: addableIn(holding, turn, future, rounds * weights.grows),
      pairsAreOpen: pairsAreOpen || future.pairs < rounds * weights.pairsOpen,
      weights,
    };
    const inMelds = opened === "pairs" ? null : meldScorer(ending, need.melds);
    faces.forEach((face, at) => {
      const bit = face === null || face === WILD ? 0 : holding.bitOf[face]!;
      const held = holding.less(holding.all, bit);
      const okeys = holding.okeys - Number(face === WILD);
      sums[at]! += Math.min(
        inMelds?.(held, okeys) ?? POINTS.unopened,
        opened === "melds" ? POINTS.unopened : pairScore(ending, held, okeys, need.pairs),
      );
    });
  }
  return sums.map((sum) => sum / futures.length);
}

function addableIn(holding: Holding, turn: Turn, { place }: Future, grows: number): Bits {
  let bits = 0;
  for (const { tiles } of additionsIn(holding, turn.melds, okeyOf(turn.indicator), 0))
    bits |= tiles;
  for (const face of holding.faces) if (place[face]! < grows) bits |= holding.bitOf[face]!;
  return bits;
}

function meldScorer(ending: Ending, need: number): (held: Bits, okeys: number) => number {
  const { holding } = ending;
  const packing = new Packing(holding, meldsIn(holding), "value");
  // Less a tile that the best melds do without, they are still the best.
  const whole = packing.value(holding.all, holding.okeys);
  const spare = looseIn(packing, holding.all, holding.okeys);
  return (held, okeys) => {
    const gone = holding.all ^ held;
    const first = (gone & holding.seconds) === 0 ? gone : gone >> 1;
    const unused = okeys === holding.okeys && (spare & first) === first;
    const short = need - (unused ? whole : packing.value(held, okeys));
    if (short > 0)
      return POINTS.unopened - ending.weights.nearly * Math.exp(-short / REACH) * SAVED.melds;
    let loose = unused ? holding.less(spare, first) : looseIn(packing, held, okeys);
    if (ending.pairsAreOpen) loose = singlesIn(holding, loose);
    return scoreOf(ending, holding.less(loose, loose & ending.addable), 0, 1);
  };
}

function looseIn(packing: Packing, held: Bits, okeys: number): Bits {
  let loose = held;
  for (const { tiles } of packing.best(held, okeys)) loose = packing.holding.less(loose, tiles);
  return loose;
}

function pairScore(ending: Ending, held: Bits, okeys: number, need: number): number {
  let pairs = okeys;
  for (let rest = held & ending.holding.seconds; rest !== 0; rest &= rest - 1) pairs++;
  if (pairs < need)
    return POINTS.unopened - (pairs + 1 < need ? 0 : ending.weights.nearly * SAVED.pairs);
  return scoreOf(ending, singlesIn(ending.holding, held) & ~ending.addable, okeys, 2);
}

function singlesIn({ seconds }: Holding, held: Bits): Bits {
  const twins = held & seconds;
  return held & ~(twins | (twins >> 1));
}

/** The highest tiles go: one with each draw, and `paired` more with okeys. */
function scoreOf(ending: Ending, loose: Bits, paired: number, factor: number): number {
  const { holding, draws, weights } = ending;
  let left = loose;
  for (let gone = 0; gone < draws + paired && left !== 0; gone++) {
    left ^= 1 << (31 - Math.clz32(left));
  }
  const score = left === 0 ? weights.wins * POINTS.win : holding.costOf(left);
  return factor * score;
}
