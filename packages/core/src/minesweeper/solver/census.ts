import type { Budget } from "./budget.ts";
import { type Combined, combine } from "./combine.ts";
import { estimate } from "./estimate.ts";
import { deduce } from "./pairs.ts";
import { countPiece, linkedClues, type Piece } from "./piece.ts";
import { MINED, SAFE, type Sheet, UNKNOWN } from "./sheet.ts";

/** The layouts that fit a sheet, counted. */
export interface Count extends Combined {
  readonly pieces: readonly Piece[];
  /** How many unknown spots lie in no piece. */
  readonly interior: number;
}

/** A count with the chance of every unknown spot, from which suppositions can start. */
export interface Census extends Count {
  readonly chance: Float64Array;
  /** For each spot, 1 + the place of its piece, or 0. */
  readonly owner: Int32Array;
  /** The length of the sheet's trail when it was taken. */
  readonly mark: number;
  /** False past the work limit. Chances of 0 and 1 are proofs even then. */
  readonly exact: boolean;
}

/** About a fifth of a second. @internal */
export const CENSUS_WORK = 20_000_000;

/** Counts a settled sheet. Null if no layout fits. @internal */
export function takeCensus(sheet: Sheet, budget: Budget): Census | null {
  const { state } = sheet;
  const pieces: Piece[] = [];
  const loose: number[][] = [];
  // Small groups go first, so that a tangle cannot use up their share of the work.
  for (const group of linkedClues(sheet, sheet.clues()).sort((a, b) => a.length - b.length)) {
    const piece = countPiece(sheet, group, budget);
    if (piece === null) loose.push(group);
    else pieces.push(piece);
  }
  const interior = interiorOf(sheet, pieces);
  // Leaving out the loose clues only adds layouts, so finding none is still a proof.
  const allowance = loose.length === 0 ? budget : { left: 0 };
  const combined = combine(pieces, interior, sheet.minesLeft, allowance);
  if (combined?.logLayouts === -Infinity) return null;

  const exact = combined !== null && loose.length === 0;
  const chance = new Float64Array(state.length);
  const owner = new Int32Array(state.length);
  const interiorChance = exact
    ? combined.interiorChance
    : estimate(sheet, pieces, loose.flat(), chance);
  for (let spot = 0; spot < state.length; spot++) {
    if (state[spot] === UNKNOWN) chance[spot] ||= interiorChance;
  }
  for (const [place, { boxes, chances }] of pieces.entries()) {
    for (let box = 0; box < boxes.length; box++) {
      for (const spot of boxes[box]!.spots) {
        chance[spot] = chances[box]!;
        owner[spot] = place + 1;
      }
    }
  }
  const logLayouts = exact ? combined.logLayouts : Infinity;
  const mark = sheet.trail.length;
  return { logLayouts, interiorChance, pieces, interior, chance, owner, mark, exact };
}

function interiorOf(sheet: Sheet, pieces: readonly Piece[]): number {
  let interior = sheet.unknown;
  for (const piece of pieces) interior -= piece.size;
  return interior;
}

/**
 * Decides every spot that can be proved, and returns the census that did it. Null if no layout fits.
 * @internal
 */
export function prove(sheet: Sheet, budget: Budget): Census | null {
  const census = deduce(sheet) ? takeCensus(sheet, budget) : null;
  return census !== null && decideCertain(sheet, census) ? census : null;
}

/** False if what a census proves turns out to break a number that it left uncounted. */
export function decideCertain(sheet: Sheet, { chance }: Census): boolean {
  const { state } = sheet;
  for (let spot = 0; spot < state.length; spot++) {
    if (state[spot] !== UNKNOWN) continue;
    if (chance[spot] === 0) sheet.decide(spot, SAFE);
    else if (chance[spot] === 1) sheet.decide(spot, MINED);
  }
  return sheet.settle();
}

/**
 * Counts the sheet after the changes made since an exact census, recounting only the pieces that
 * they touch. Null if no layout fits, or past the work limit, which leaves the budget negative.
 * The pieces' chances hold until the next count.
 * @internal
 */
export function recount(sheet: Sheet, census: Census, budget: Budget): Count | null {
  if (!sheet.settle()) return null;
  const { trail, around, state } = sheet;
  const { owner } = census;
  const touched: number[] = [];
  const seeds: number[] = [];
  const touch = (spot: number): void => {
    const place = owner[spot]! - 1;
    if (place >= 0 && !touched.includes(place)) touched.push(place);
  };
  for (let at = census.mark; at < trail.length; at++) {
    const spot = trail[at]!;
    if (spot > 0) {
      touch(spot);
      continue;
    }
    seeds.push(-spot);
    for (let side = 0; side < 8; side++) {
      if (state[around[side]! - spot] === UNKNOWN) touch(around[side]! - spot);
    }
  }
  const pieces: Piece[] = [];
  for (let place = 0; place < census.pieces.length; place++) {
    const piece = census.pieces[place]!;
    if (touched.includes(place)) for (const clue of piece.clues) seeds.push(clue);
    else pieces.push(piece);
  }
  for (const group of linkedClues(sheet, seeds)) {
    const piece = countPiece(sheet, group, budget);
    if (piece === null) return exhaust(budget);
    pieces.push(piece);
  }
  const interior = interiorOf(sheet, pieces);
  const combined = combine(pieces, interior, sheet.minesLeft, budget);
  if (combined === null) return exhaust(budget);
  const { logLayouts, interiorChance } = combined;
  return logLayouts === -Infinity ? null : { logLayouts, interiorChance, pieces, interior };
}

function exhaust(budget: Budget): null {
  budget.left = -1;
  return null;
}
