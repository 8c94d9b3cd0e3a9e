// Fits what the tiles in sight say of those that will come, and of those that are wanted.
import { distanceOf, faceOf, isWithin, okeyOf, TILES, type Tile } from "@pegbox/core/okey";
import type { Position } from "../../src/okey/position.ts";
import {
  demandEvidence,
  type Evidence,
  pullsOf,
  supplyEvidence,
  unseenCopies,
} from "../../src/okey/reading.ts";
import { placeOf, WILD } from "../../src/okey/solver/bits.ts";
import type { DemandClue, Pull, Reading, SupplyClue, Weights } from "../../src/okey/weights.ts";
import { logistic, poisson, type Row, regress } from "../regression.ts";
import type { Sample } from "./samples.ts";

const SUPPLY_CLUES: readonly SupplyClue[] = [
  "rack",
  "gone",
  "heap",
  "thrownBefore",
  "takenBefore",
  "takenElsewhere",
];
const DEMAND_CLUES: readonly DemandClue[] = [
  "rack",
  "gone",
  "heap",
  "thrownNext",
  "takenNext",
  "passedOver",
];

const RELATIONS: readonly Pull[] = [
  [1, 0, 0, 0],
  [0, 1, 0, 0],
  [0, 0, 1, 0],
  [0, 0, 0, 1],
];

/** The numbers that get a weight of their own. */
const ENDS = [1, 2, 12, 13];

/** Poisson regression of the copies that came on the next turn, offered or on top of the stock. */
export function fitSupply(samples: readonly Sample[]): Weights["supply"] {
  const rows: Row[] = [];
  const okeys = { came: 0, expected: 0 };
  for (const [at, sample] of samples.entries()) {
    if (sample.coming === undefined) continue;
    const { offered, stock } = sample.coming;
    const position = sometimesBare(sample.position, at);
    const okey = okeyOf(position.indicator);
    const featuresOf = featuresFrom(supplyEvidence(position), SUPPLY_CLUES, okey);
    const unseen = unseenCopies(position);
    const total = unseen.reduce((a, b) => a + b);
    for (const tile of TILES) {
      const place = placeOf(tile, okey);
      const expected = (2 * unseen[place]!) / total;
      if (expected === 0) continue;
      // Any tile of the stock might as well have been on top, which takes out that noise.
      const came =
        Number(tile === offered) + stock.filter((one) => one === tile).length / stock.length;
      if (place === WILD) {
        okeys.came += came;
        okeys.expected += expected;
      } else rows.push({ features: featuresOf(tile), target: came, offset: Math.log(expected) });
    }
  }
  const { pulls, byNumber } = readingFrom(regress(rows, poisson), SUPPLY_CLUES);
  return { pulls, byNumber, okey: okeys.came / okeys.expected };
}

/** Logistic regression of whether each tile of a rack would bring the next player nearer a win. */
export function fitDemand(samples: readonly Sample[]): Weights["demand"] {
  const rows = samples.flatMap(({ position, nextRack }, at) => {
    const { indicator, rack } = position;
    const okey = okeyOf(indicator);
    const featuresOf = featuresFrom(
      demandEvidence(sometimesBare(position, at)),
      DEMAND_CLUES,
      okey,
    );
    const nearer = distanceOf(nextRack, indicator) - 1;
    return [...new Set(rack)]
      .filter((tile) => tile !== okey)
      .map((tile) => ({
        features: featuresOf(tile),
        target: Number(isWithin([...nextRack, tile], indicator, nearer)),
      }));
  });
  return readingFrom(regress(rows, logistic), DEMAND_CLUES);
}

/** One position in four is seen as a hint request gives it. */
function sometimesBare(position: Position, index: number): Position {
  return index % 4 === 0 ? { ...position, table: undefined } : position;
}

/** A constant, the tile's number, and how many tiles of each clue stand in each relation to it. */
function featuresFrom<Clue extends string>(
  evidence: Evidence<Clue>,
  clues: readonly Clue[],
  okey: Tile,
): (tile: Tile) => number[] {
  const counts = clues.flatMap((clue) => {
    const tiles = evidence.flatMap(([name, list]) => (name === clue ? list : []));
    return RELATIONS.map((only) => pullsOf([["only", tiles]], { only }, okey));
  });
  return (tile) => {
    const face = faceOf(tile, okey);
    const number = (face % 13) + 1;
    return [
      1,
      ...ENDS.map((end) => Number(end === number)),
      ...counts.map((byFace) => byFace[face]!),
    ];
  };
}

/** Names the weights of `featuresFrom`. */
function readingFrom<Clue extends string>(
  [base = 0, ...rest]: readonly number[],
  clues: readonly Clue[],
): Reading<Clue> & { base: number } {
  const ends = rest.splice(0, ENDS.length);
  const pulls = clues.map((clue) => [clue, rest.splice(0, RELATIONS.length)]);
  return {
    pulls: Object.fromEntries(pulls),
    byNumber: Array.from({ length: 13 }, (_, step) => ends[ENDS.indexOf(step + 1)] ?? 0),
    base,
  };
}
