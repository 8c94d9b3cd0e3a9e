import { MINED, SAFE, type Sheet, UNKNOWN } from "./sheet.ts";

/**
 * What two overlapping clues prove. If `more` needs so many more mines than `fewer` that it must
 * fill all its own cells, the shared cells hold all the mines of `fewer`, whose own cells are safe.
 */
export interface Pair {
  readonly more: number;
  readonly fewer: number;
  readonly mines: readonly number[];
  readonly safe: readonly number[];
}

/** The pairs with this clue in them that prove something. @internal */
export function findPairs(sheet: Sheet, clue: number): Pair[] {
  const pairs: Pair[] = [];
  const { state, around, stride, unknownNear } = sheet;
  let open = 0;
  for (let side = 0; side < 8; side++) {
    if (state[clue + around[side]!] === UNKNOWN) open |= 1 << side;
  }
  const need = sheet.need(clue);
  for (let place = 0; place < 25; place++) {
    const overlap = open & OVERLAPS[place]!;
    if (overlap === 0) continue;
    const other = clue + DOWN[place]! * stride + ACROSS[place]!;
    if (state[other]! >= UNKNOWN || other === clue) continue;
    const shared = BITS[overlap]!;
    const [own, others] = [unknownNear[clue]! - shared, unknownNear[other]! - shared];
    if (own + others === 0) continue;
    const lead = need - sheet.need(other);
    if (lead === own) pairs.push(pairOf(sheet, clue, other));
    if (-lead === others) pairs.push(pairOf(sheet, other, clue));
  }
  return pairs;
}

function pairOf(sheet: Sheet, more: number, fewer: number): Pair {
  const [ofMore, ofFewer] = [sheet.near(more, UNKNOWN), sheet.near(fewer, UNKNOWN)];
  const mines = ofMore.filter((spot) => !ofFewer.includes(spot));
  return { more, fewer, mines, safe: ofFewer.filter((spot) => !ofMore.includes(spot)) };
}

/** Decides what pairs prove around a spot. False if that breaks a number. */
function pairUp(sheet: Sheet, clue: number): boolean {
  while (sheet.isClue(clue)) {
    const pair = findPairs(sheet, clue)[0];
    if (pair === undefined) break;
    for (const spot of pair.mines) sheet.decide(spot, MINED);
    for (const spot of pair.safe) sheet.decide(spot, SAFE);
    if (!sheet.settle()) return false;
  }
  return true;
}

/** Decides all that single numbers and pairs of them prove. False if no layout fits. */
export function deduce(sheet: Sheet): boolean {
  if (!sheet.settle()) return false;
  const { trail, around, state } = sheet;
  const mark = trail.length;
  for (let spot = 0; spot < state.length; spot++) {
    if (state[spot]! < UNKNOWN && !pairUp(sheet, spot)) return false;
  }
  for (let at = mark; at < trail.length; at++) {
    for (let side = 0; side < 8; side++)
      if (!pairUp(sheet, trail[at]! + around[side]!)) return false;
  }
  return true;
}

// The 25 places of a 5×5 window, and which neighbours of its centre also touch each.
const DOWN = Int8Array.from({ length: 25 }, (_, place) => Math.floor(place / 5) - 2);
const ACROSS = Int8Array.from({ length: 25 }, (_, place) => (place % 5) - 2);
const SIDES = [6, 7, 8, 11, 13, 16, 17, 18];
const OVERLAPS = Uint8Array.from({ length: 25 }, (_, place) =>
  SIDES.reduce((mask, side, bit) => {
    const [down, across] = [DOWN[side]! - DOWN[place]!, ACROSS[side]! - ACROSS[place]!];
    return Math.abs(down) <= 1 && Math.abs(across) <= 1 ? mask | (1 << bit) : mask;
  }, 0),
);
const BITS = Uint8Array.from({ length: 256 }, (_, mask) => mask.toString(2).split("1").length - 1);
