// Perfect play over a list of layouts. A set of layouts is worth the number of them that the best
// play wins: revealing a spot drops the layouts with a mine there and splits the rest by the number
// shown. A spot that is safe throughout costs nothing, so it is taken without choosing; one that
// can only show one number is never worth a risk. Sets are remembered by a sum of hashes.
import type { Budget } from "@pegbox/core/minesweeper/solver";
import { BLAST, type Layouts } from "./layouts.ts";

export interface Endgame {
  readonly spot: number;
  /** The chance of clearing all these spots, playing perfectly. */
  readonly winChance: number;
}

const NODE_WORK = 25;
/** A choice packs its number of safe layouts above its place, so that choices sort as numbers. */
const PLACES = 256;

/** Null past the work limit. */
export function solveEndgame(layouts: Layouts, budget: Budget): Endgame | null {
  const search = new Search(layouts, budget);
  const wins = search.wins(0, layouts.count, [...layouts.spots.keys()], 0);
  if (budget.left < 0) return null;
  return { spot: layouts.spots[search.firstPlace]!, winChance: wins / layouts.count };
}

const tally = new Int32Array(BLAST + 1);

class Search {
  firstPlace: number;
  private readonly layouts: Layouts;
  private readonly budget: Budget;
  /** Each set is a run of layout numbers here, and its parts are written after `top`. */
  private readonly stack: Int32Array;
  private readonly hashes: Float64Array;
  /** The worth of a set, or minus an upper bound on it. */
  private readonly known = new Map<number, number>();
  private top: number;

  constructor(layouts: Layouts, budget: Budget) {
    const { count, spots, shows, stride } = layouts;
    this.layouts = layouts;
    this.budget = budget;
    this.top = count;
    this.stack = new Int32Array(count * (spots.length + 2));
    this.hashes = new Float64Array(count);
    for (let layout = 0; layout < count; layout++) {
      this.stack[layout] = layout;
      this.hashes[layout] = scramble(2 * layout + 1) * 64 + (scramble(2 * layout + 2) & 63);
    }
    // If no spot can teach anything, any layout is as good a bet as another.
    this.firstPlace = spots.findIndex((_, place) => shows[place * stride] !== BLAST);
  }

  /** Exact if it is above `toBeat`; otherwise only an upper bound. */
  wins(from: number, size: number, places: readonly number[], toBeat: number): number {
    if (size === 1 || size <= toBeat || this.budget.left < 0) return size;
    const { stack, hashes } = this;
    const { shows, stride } = this.layouts;
    let key = 0;
    for (let at = from; at < from + size; at++) key += hashes[stack[at]!]!;
    this.budget.left -= NODE_WORK;
    const known = this.known.get(key);
    if (known !== undefined && (known > 0 || -known <= toBeat)) return Math.abs(known);

    this.budget.left -= (size * places.length) >> 2;
    const choices: number[] = [];
    let free = -1;
    for (let index = 0; index < places.length && free < 0; index++) {
      const place = places[index]!;
      const row = place * stride;
      let seen = 0;
      let safe = size;
      for (let at = from; at < from + size; at++) {
        const bit = 1 << shows[row + stack[at]!]!;
        seen |= bit;
        safe -= bit >> BLAST;
      }
      seen &= (1 << BLAST) - 1;
      if ((seen & (seen - 1)) === 0) continue;
      if (safe === size) free = place;
      else insert(choices, safe * PLACES + place);
    }

    let best = 1;
    if (free >= 0) {
      if (from === 0) this.firstPlace = free;
      best = this.split(from, size, free, places, toBeat);
    } else {
      const living: number[] = [];
      for (const choice of choices) living.push(choice % PLACES);
      for (let index = 0; index < choices.length; index++) {
        const bar = Math.max(best, toBeat);
        const safe = (choices[index]! / PLACES) | 0;
        const wins = safe <= bar ? safe : this.split(from, size, living[index]!, living, bar);
        if (wins > best && from === 0) this.firstPlace = living[index]!;
        best = Math.max(best, wins);
        if (safe <= bar) break;
      }
    }
    this.known.set(key, best > toBeat ? best : -best);
    return best;
  }

  /** The worth of revealing a place, on the same terms as `wins`. */
  private split(
    from: number,
    size: number,
    place: number,
    places: readonly number[],
    toBeat: number,
  ): number {
    const { stack, top } = this;
    const { shows, stride } = this.layouts;
    const row = place * stride;
    this.budget.left -= NODE_WORK + (size >> 1);
    for (let number = 0; number <= BLAST; number++) tally[number] = 0;
    for (let at = from; at < from + size; at++) tally[shows[row + stack[at]!]!]!++;
    let hope = size - tally[BLAST]!;
    const parts: number[] = [];
    for (let number = 0, next = top; number <= BLAST; number++) {
      const part = tally[number]!;
      if (part > 0 && number < BLAST) parts.push(part);
      tally[number] = next;
      next += part;
    }
    for (let at = from; at < from + size; at++) {
      stack[tally[shows[row + stack[at]!]!]!++] = stack[at]!;
    }
    this.top += size;
    for (let index = 0, next = top; index < parts.length && hope > toBeat; index++) {
      const part = parts[index]!;
      hope -= part;
      hope += this.wins(next, part, places, toBeat - hope);
      next += part;
    }
    this.top = top;
    return hope;
  }
}

/** Keeps a list in falling order. */
function insert(list: number[], value: number): void {
  let at = list.length;
  for (; at > 0 && list[at - 1]! < value; at--) list[at] = list[at - 1]!;
  list[at] = value;
}

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x45d9f3b5);
  const twice = Math.imul(once ^ (once >>> 15), 0x2c1b3c6d);
  const thrice = Math.imul(twice ^ (twice >>> 13), 0x297a2d39);
  return (thrice ^ (thrice >>> 16)) >>> 0;
}
