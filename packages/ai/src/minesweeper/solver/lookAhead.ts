import {
  type Budget,
  type Census,
  type Count,
  MINED,
  recount,
  SAFE,
  type Sheet,
  UNKNOWN,
} from "@pegbox/core/minesweeper/solver";
import type { Weights } from "./weights.ts";

/** Proving more mines than this is no more progress. */
const ENOUGH_MINES = 3;
/** Numbers that are together less likely than this are not counted, and get a middling worth. */
const NEGLIGIBLE = 0.003;
const MIDDLING = 0.9;

/** False if a spot can show only one number: it has no unknown neighbours, or just a clue's. */
export function canTeach(sheet: Sheet, spot: number): boolean {
  const { state, around, unknownNear, stride } = sheet;
  const open = unknownNear[spot]!;
  if (open === 0) return false;
  const theirs = state[spot] === UNKNOWN ? open + 1 : open;
  for (let side = 0; side < 8; side++) {
    const clue = spot + around[side]!;
    if (state[clue]! >= UNKNOWN || unknownNear[clue] !== theirs) continue;
    let shared = 0;
    for (let far = 0; far < 8; far++) {
      const gap = Math.abs(around[side]! + around[far]!);
      const touches = gap === 1 || Math.abs(gap - stride) <= 1;
      if (touches && state[clue + around[far]!] === UNKNOWN) shared++;
    }
    if (shared === open) return false;
  }
  return true;
}

/** The chance of getting through the next move, from what a supposition has left on the sheet. */
function worthOf(sheet: Sheet, census: Census, count: Count, weights: Weights): number {
  const { trail, state } = sheet;
  const { interior, interiorChance } = count;
  let freed = interiorChance === 0 ? interior : 0;
  let mines = 0;
  for (let at = census.mark; at < trail.length; at++) {
    const spot = trail[at]!;
    if (spot < 0) continue;
    if (state[spot] === MINED) mines++;
    else if (state[spot] === SAFE && canTeach(sheet, spot)) freed++;
  }
  let least = interior > 0 && interiorChance > 0 ? interiorChance : 0.5;
  let second = interior > 1 ? least : 0.5;
  for (const { boxes, chances } of count.pieces) {
    for (let box = 0; box < boxes.length; box++) {
      const risk = chances[box]!;
      if (risk === 1) mines += boxes[box]!.spots.length;
      for (const spot of boxes[box]!.spots) {
        if (risk >= second) break;
        if (!canTeach(sheet, spot)) continue;
        if (risk === 0) freed++;
        else {
          second = Math.max(least, risk);
          least = Math.min(least, risk);
        }
      }
    }
  }
  const risk = least + weights.secondChoice * (second - least);
  const danger = freed === 0 ? risk + weights.stall : risk * weights.lingering ** freed;
  return 1 - danger - weights.perMine * Math.max(0, ENOUGH_MINES - mines);
}

/** The chance of surviving a spot and the move after it, or 0 once that cannot beat `toBeat`. */
export function lookAhead(
  sheet: Sheet,
  census: Census,
  spot: number,
  toBeat: number,
  budget: Budget,
  weights: Weights,
): number {
  const { chance } = census;
  const known = sheet.minesNear[spot]!;
  const open = sheet.near(spot, UNKNOWN);
  const expected = open.reduce((sum, other) => sum + chance[other]!, 0);
  const safety = 1 - chance[spot]!;
  let unseen = safety;
  let score = 0;
  // The likeliest numbers come first, so that a poor spot is dropped early.
  let below = Math.floor(expected);
  let above = below + 1;
  while (unseen > NEGLIGIBLE && (below >= 0 || above <= open.length)) {
    const down = above > open.length || (below >= 0 && expected - below <= above - expected);
    sheet.show(spot, known + (down ? below-- : above++));
    const count = recount(sheet, census, budget);
    if (count !== null) {
      const likelihood = Math.exp(count.logLayouts - census.logLayouts);
      const mute = likelihood > safety * (1 - 1e-9);
      score += likelihood * worthOf(sheet, census, count, weights) * (mute ? weights.mute : 1);
      unseen -= likelihood;
    }
    sheet.undo(census.mark);
    if (score + unseen <= toBeat || budget.left < 0) return 0;
  }
  return score + unseen * MIDDLING;
}
