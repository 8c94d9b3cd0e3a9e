/*
 * A win by melds is 14 slots cut into melds of 3, 4 or 5 (a longer run splits into those). The
 * search finds the most tiles that can keep their faces in such slots. The other slots are holes,
 * for wilds to fill, so wilds need no search of their own.
 *
 * The first tile left is either set aside or leads a meld. A meld takes every tile that fits it:
 * had a later meld wanted one, the two would only trade a hole. That leaves a few choices a tile.
 *
 * Tiles are bits, 16 to a colour, in a low word (red, yellow) and a high word (blue, black). A
 * second pair of words holds second copies.
 */
import type { Face } from "../tile.ts";

/** A meld of at least two held tiles, which may have holes. */
export interface Draft {
  readonly size: number;
  readonly faces: readonly Face[];
}

const BOTH_COLOURS = 0x10001;

/** The low word, high word and size of each meld on the way to the present node. */
const path = new Int32Array(15);
let best = 0;
let onPlan: ((melds: number) => void) | null = null;

/** The most of these tiles that fit in melds of `slots` tiles in all. */
export function mostKept(faces: readonly Face[], slots: number): number {
  best = 0;
  onPlan = null;
  begin(faces, slots);
  return best;
}

/** Ways to keep that many. Slots that a plan leaves over go to melds of one held tile or none. */
export function bestPlans(faces: readonly Face[], slots: number): Draft[][] {
  const plans: Draft[][] = [];
  best = mostKept(faces, slots) - 1;
  onPlan = (melds) => plans.push(Array.from({ length: melds }, (_, at) => draftAt(at)));
  begin(faces, slots);
  return plans;
}

function begin(faces: readonly Face[], slots: number): void {
  let low = 0;
  let high = 0;
  let low2 = 0;
  let high2 = 0;
  for (const face of faces) {
    const bit = 1 << (face % 26 < 13 ? face % 26 : (face % 26) + 3);
    if (face < 26) {
      low2 |= low & bit;
      low |= bit;
    } else {
      high2 |= high & bit;
      high |= bit;
    }
  }
  search(low, high, low2, high2, faces.length, slots, 0, 0, 0);
}

function search(
  low: number,
  high: number,
  low2: number,
  high2: number,
  left: number,
  slots: number,
  kept: number,
  aside: number,
  melds: number,
): void {
  const room = (slots / 3) | 0;
  for (; left > 1 && slots > 0; left--, aside++) {
    // A tile set aside can still be kept alone in a meld, at the price of two holes.
    const alone = Math.min(aside, room, Math.max(0, slots - left));
    if (kept + Math.min(slots, left + alone) <= best) return;
    const inLow = low !== 0;
    const word = inLow ? low : high;
    const lead = word & -word;
    const place = 31 - Math.clz32(lead);
    const number = place & 15;
    const colour = 0x1fff << (place & 16);
    const setLow = low & (BOTH_COLOURS << number);
    const setHigh = high & (BOTH_COLOURS << number);
    const inSet = count(setLow) + count(setHigh);

    for (let choice = 0; choice < 10; choice++) {
      let size = 3;
      let takeLow = setLow;
      let takeHigh = setHigh;
      if (choice < 6) {
        // Runs up from the lead, then runs that a 1 ends after 13.
        if (choice === 3 && number > 0) choice = 6;
        else {
          size = choice < 3 ? 5 - choice : 8 - choice;
          const span = choice < 3 ? (lead << size) - lead : lead | (-lead << (14 - size));
          takeLow = inLow ? word & span & colour : 0;
          takeHigh = inLow ? 0 : word & span & colour;
        }
      }
      if (choice >= 6) {
        // A set of four, then sets of three, which leave one colour out if all four are held.
        if (inSet < 2 || (choice > 7 && inSet < 4)) break;
        if (choice === 6) size = 4;
        else if (inSet === 4 && choice === 7) takeLow = lead;
        else if (inSet === 4) takeHigh = choice === 8 ? lead : lead << 16;
      }
      const rest = slots - size;
      const taken = count(takeLow) + count(takeHigh);
      if (taken < 2 || (rest < 3 && rest !== 0) || kept + taken + rest <= best) continue;
      path[3 * melds] = takeLow;
      path[3 * melds + 1] = takeHigh;
      path[3 * melds + 2] = size;
      search(
        (low & ~takeLow) | (low2 & takeLow),
        (high & ~takeHigh) | (high2 & takeHigh),
        low2 & ~takeLow,
        high2 & ~takeHigh,
        left - taken,
        rest,
        kept + taken,
        aside,
        melds + 1,
      );
    }

    if (inLow) {
      low ^= lead & ~low2;
      low2 &= ~lead;
    } else {
      high ^= lead & ~high2;
      high2 &= ~lead;
    }
  }
  const total = kept + Math.min(aside + left, room);
  if (total <= best) return;
  if (onPlan === null) best = total;
  else onPlan(melds);
}

function count(bits: number): number {
  let found = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) found++;
  return found;
}

function draftAt(meld: number): Draft {
  const faces: Face[] = [];
  for (const half of [0, 1]) {
    for (let rest = path[3 * meld + half]!; rest !== 0; rest &= rest - 1) {
      const place = 31 - Math.clz32(rest & -rest);
      faces.push(26 * half + (place < 16 ? place : place - 3));
    }
  }
  return { size: path[3 * meld + 2]!, faces };
}
