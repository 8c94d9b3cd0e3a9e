/*
 * A fragment is two or more held tiles that could share a meld. Steps count along a colour from 0,
 * and step 13 is the 1 that follows 13.
 */
import { type Bits, bitCount, lowestBit, type Supply } from "./bits.ts";

/** What room to grow is worth while the meld still has a hole. */
const UNFINISHED = 0.55;

export class Fragment {
  low = 0;
  high = 0;
  /** The slots of the shortest meld that holds it. */
  size = 0;
  tiles = 0;
  /** The supply for each hole. */
  readonly waits = new Float64Array(3);
  /** The supply that would lengthen the meld. */
  growth = 0;
  /** The low and high word of the tiles that would join it, with 0, 1 and 2 slots to spare. */
  readonly joiners = new Int32Array(6);
}

/** The latest rack's fragments by how many tiles they hold, and how many there are of each. */
const pools = Array.from({ length: 6 }, (): Fragment[] => []);
const used = new Int32Array(6);

/** Lists those with most tiles first, and returns how many. The next call overwrites them. */
export function findFragments(
  { low, high, wilds }: Bits,
  supply: Supply,
  list: Fragment[],
): number {
  used.fill(0);
  for (let colour = 0; colour < 4; colour++) {
    const held = ((colour < 2 ? low : high) >> (16 * (colour & 1))) & 0x1fff;
    const steps = held | ((held & 1) << 13);
    for (let leads = held; leads !== 0; leads &= leads - 1) {
      const lead = lowestBit(leads);
      const above = (steps >> lead) & 0b11110;
      for (let some = above; some !== 0; some = (some - 1) & above) {
        addRun(colour, lead, some | 1, wilds, supply);
      }
    }
  }
  for (let step = 0; step < 13; step++) {
    const a = low >> step;
    const b = high >> step;
    const held = (a & 1) | ((a >> 15) & 2) | ((b & 1) << 2) | ((b >> 13) & 8);
    for (let some = held; some !== 0; some = (some - 1) & held) {
      if ((some & (some - 1)) !== 0) addSet(step, some, supply);
    }
  }
  let count = 0;
  for (let tiles = 5; tiles >= 2; tiles--) {
    for (let at = 0; at < used[tiles]!; at++) list[count++] = pools[tiles]![at]!;
  }
  return count;
}

function addRun(colour: number, lead: number, shape: number, wilds: number, supply: Supply): void {
  const span = 32 - Math.clz32(shape);
  const tiles = bitCount(shape);
  // Only okeys make two tiles that lie far apart worth a look.
  if (tiles === 2 && span > 3 + wilds) return;
  const fragment = allocate(tiles, Math.max(3, span));
  const own = shape << lead;
  const inside = ((1 << span) - 1) << lead;
  const once = widen(inside);
  const twice = widen(once);
  const ends = supplyOf(once & ~inside, colour, supply);
  if (span === 2) {
    fragment.waits[0] = ends;
    fragment.growth = (UNFINISHED * supplyOf(twice & ~inside, colour, supply)) / 2;
  } else {
    let hole = 0;
    for (let gaps = inside & ~own; gaps !== 0; gaps &= gaps - 1) {
      fragment.waits[hole++] = supply[16 * colour + lowestBit(gaps)]!;
    }
    fragment.growth = hole === 0 ? ends : UNFINISHED * ends;
  }
  const half = colour >> 1;
  fragment.low = half === 0 ? wordOf(own, colour) : 0;
  fragment.high = half === 0 ? 0 : wordOf(own, colour);
  let reach = span === 2 ? once : inside;
  for (let spare = 0; spare < 3; spare++, reach = widen(reach)) {
    fragment.joiners[2 * spare + half] = wordOf(reach & ~own, colour);
    fragment.joiners[2 * spare + 1 - half] = 0;
  }
}

function addSet(step: number, colours: number, supply: Supply): void {
  const tiles = bitCount(colours);
  const fragment = allocate(tiles, Math.max(3, tiles));
  const missing = 15 & ~colours;
  let width = 0;
  for (let rest = missing; rest !== 0; rest &= rest - 1) {
    width += supply[16 * lowestBit(rest) + step]!;
  }
  fragment.waits[0] = width;
  fragment.growth = tiles === 2 ? (UNFINISHED * width) / 2 : width;
  fragment.low = column(colours, step);
  fragment.high = column(colours >> 2, step);
  for (let spare = 0; spare < 3; spare++) {
    const wanted = tiles === 2 || spare > 0 ? missing : 0;
    fragment.joiners[2 * spare] = column(wanted, step);
    fragment.joiners[2 * spare + 1] = column(wanted >> 2, step);
  }
}

function allocate(tiles: number, size: number): Fragment {
  const pool = pools[tiles]!;
  const at = used[tiles]!++;
  if (at === pool.length) pool.push(new Fragment());
  const fragment = pool[at]!;
  fragment.size = size;
  fragment.tiles = tiles;
  return fragment;
}

function widen(steps: number): number {
  return (steps | (steps << 1) | (steps >> 1)) & 0x3fff;
}

function wordOf(steps: number, colour: number): number {
  return ((steps & 0x1fff) | (steps >> 13)) << (16 * (colour & 1));
}

/** One number in the first two of some colours, as a word. */
function column(colours: number, step: number): number {
  return ((colours & 1) | ((colours & 2) << 15)) << step;
}

function supplyOf(steps: number, colour: number, supply: Supply): number {
  let width = 0;
  for (let rest = steps; rest !== 0; rest &= rest - 1) {
    width += supply[16 * colour + (lowestBit(rest) % 13)]!;
  }
  return width;
}

/** By place, the low and high word of the tiles that could share a meld of three with it. */
export const NEIGHBOURS = Int32Array.from({ length: 128 }, (_, at) => {
  const [place, half] = [at >> 1, at & 1];
  const [colour, step] = [place >> 4, place & 15];
  if (step > 12) return 0;
  const own = step === 0 ? 1 | (1 << 13) : 1 << step;
  const run = colour >> 1 === half ? wordOf(widen(widen(own)) & ~own, colour) : 0;
  return run | column((15 & ~(1 << colour)) >> (2 * half), step);
});
