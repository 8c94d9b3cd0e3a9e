/*
 * A win by melds is 14 slots cut into melds. The search finds the most tiles that can keep their
 * faces in such slots. The other slots are holes for wilds to fill, so wilds need no search.
 *
 * The first tile left is either set aside or leads a meld of 3, 4 or 5 slots (a longer run splits
 * into those). A meld takes every tile that fits it: had a later meld wanted one, the two would
 * only trade a hole. It is also as short as its tiles allow, since slots left over at the end can
 * always lengthen some meld. That leaves two or three choices a tile.
 *
 * Tiles are bits, 16 to a colour, in a low word (red, yellow) and a high word (blue, black). A
 * second pair of words holds second copies.
 */
import type { Face } from "../tile.ts";

/** The held tiles of each meld that has at least two. */
export type Plan = readonly (readonly Face[])[];

const BOTH_COLOURS = 0x10001;

/** The low and high word of each meld on the way to the present node. */
const path = new Int32Array(10);
let best = 0;
let enough = 0;
let plans: Plan[] | null = null;

/** The most of these tiles that fit in melds of `slots` tiles in all. */
export function mostKept(faces: readonly Face[], slots: number): number {
  return run(faces, slots, 0, slots, null);
}

/** Whether `count` of them fit, which is quicker to tell. */
export function canKeep(faces: readonly Face[], slots: number, count: number): boolean {
  return run(faces, slots, count - 1, count, null) >= count;
}

/** Ways to keep `count`. Every three slots that a plan leaves over keep one more tile, alone. */
export function plansKeeping(faces: readonly Face[], slots: number, count: number): Plan[] {
  const found: Plan[] = [];
  run(faces, slots, count - 1, slots, found);
  return found;
}

function run(
  faces: readonly Face[],
  slots: number,
  toBeat: number,
  stopAt: number,
  collected: Plan[] | null,
): number {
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
  best = toBeat;
  enough = stopAt;
  plans = collected;
  search(low, high, low2, high2, faces.length, slots, 0, 0, 0);
  return best;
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
  for (; left > 1 && room > 0; left--, aside++) {
    // A tile set aside can still be kept alone in a meld, at the price of two holes.
    const alone = Math.min(aside, Math.max(0, ((slots - left + 2) / 3) | 0));
    if (kept + Math.min(slots, left + alone) <= best || best >= enough) return;
    const inLow = low !== 0;
    const word = inLow ? low : high;
    const lead = word & -word;
    const place = 31 - Math.clz32(lead);
    const number = place & 15;
    const above = (word >>> place) & (0x1fff >> number);
    const setLow = low & (BOTH_COLOURS << number);
    const setHigh = high & (BOTH_COLOURS << number);
    const inSet = count(setLow) + count(setHigh);

    // A bit for each meld worth trying. 0–2 are runs up of 5, 4 and 3; 3–5 are runs of 5, 4 and
    // 3 that a 1 ends; 6 is the whole set; 7–9 are the sets of three within a set of four.
    let choices = ((above >> 4) & 1) | ((above >> 2) & 2) | (above & 6 ? 4 : 0);
    if (number === 0) choices |= ((above >> 6) & 0x18) | (above >> 11 ? 0x20 : 0);
    if (inSet > 1) choices |= inSet === 4 ? 0x3c0 : 0x40;

    for (; choices !== 0; choices &= choices - 1) {
      const choice = 31 - Math.clz32(choices & -choices);
      let size = choice === 6 && inSet === 4 ? 4 : 3;
      let takeLow = choice === 7 ? lead : setLow;
      let takeHigh = choice > 7 ? lead << (16 * (choice - 8)) : setHigh;
      if (choice < 6) {
        size = 5 - (choice % 3);
        const span = choice < 3 ? (1 << size) - 1 : 1 | (-1 << (14 - size));
        takeLow = inLow ? (above & span) << place : 0;
        takeHigh = inLow ? 0 : (above & span) << place;
      }
      const taken = count(takeLow) + count(takeHigh);
      if (size > slots || kept + taken + slots - size <= best) continue;
      path[2 * melds] = takeLow;
      path[2 * melds + 1] = takeHigh;
      search(
        (low & ~takeLow) | (low2 & takeLow),
        (high & ~takeHigh) | (high2 & takeHigh),
        low2 & ~takeLow,
        high2 & ~takeHigh,
        left - taken,
        slots - size,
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
  if (plans === null) best = total;
  else plans.push(planOf(melds));
}

function count(bits: number): number {
  let found = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) found++;
  return found;
}

function planOf(melds: number): Plan {
  const plan: Face[][] = [];
  for (let word = 0; word < 2 * melds; word++) {
    if (word % 2 === 0) plan.push([]);
    for (let rest = path[word]!; rest !== 0; rest &= rest - 1) {
      const place = 31 - Math.clz32(rest & -rest);
      plan[word >> 1]!.push(26 * (word % 2) + (place < 16 ? place : place - 3));
    }
  }
  return plan;
}
