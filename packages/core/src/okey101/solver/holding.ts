/*
 * A rack as bits. Each tile but the okeys has a bit, from the lowest number up, and a second copy
 * has the bit after the first. The second copy is always spent first, so a face is still held just
 * when its first bit is set, and one `&` says whether a meld can be made.
 */
import { type Face, faceOf, type Tile } from "../../okey/tile.ts";
import { POINTS } from "../rules.ts";

/** Some of a holding's tiles. @internal */
export type Bits = number;

export const NUMBERS = 13;
/** @internal */
export const FACES: number = 4 * NUMBERS;

/** With a count of okeys, this many bits are still a small integer. */
const MOST_TILES = 28;

const NO_FACES: readonly number[] = Array.from({ length: FACES }, () => 0);

/** @internal */
export class Holding {
  /** By bit. */
  readonly faces: Face[] = [];
  /** The first bit of each face, or 0. */
  readonly bitOf: Bits[] = NO_FACES.slice();
  readonly all: Bits;
  readonly seconds: Bits = 0;
  readonly okeys: number;
  readonly okeyCost: number;
  private readonly factor: number;

  /** In `tiles`, the okey's own face is a false joker. `factor` is 2 for a player of pairs. */
  constructor(tiles: readonly Face[], okeys: number, okey: Face, factor = 1) {
    if (tiles.length > MOST_TILES) throw new RangeError(`No rack holds ${tiles.length} tiles`);
    const { bitOf, faces } = this;
    // Until the tiles are in order, this counts them.
    for (const face of tiles) bitOf[face]!++;
    for (let low = 0; low < NUMBERS; low++) {
      for (let face = low; face < FACES; face += NUMBERS) {
        const copies = bitOf[face]!;
        if (copies === 0) continue;
        bitOf[face] = 1 << (faces.push(face) - 1);
        if (copies > 1) this.seconds |= 1 << (faces.push(face) - 1);
      }
    }
    this.all = (1 << faces.length) - 1;
    this.okeys = okeys;
    this.factor = factor;
    this.okeyCost = POINTS.okeyLeft + factor * numberAt(okey);
  }

  /** What is still held once these tiles, named by their first bits, are spent. */
  less(held: Bits, tiles: Bits): Bits {
    const spare = ((held & ~tiles & this.seconds) >> 1) & tiles;
    return held ^ tiles ^ spare ^ (spare << 1);
  }

  /** The lowest tile that is held, and its copy. */
  lowest(held: Bits): Bits {
    const bit = held & -held;
    return bit | ((bit << 1) & held & this.seconds);
  }

  /** What these tiles would score if the hand ended with them on the rack. */
  costOf(tiles: Bits, okeys = 0): number {
    let sum = 0;
    for (let rest = tiles; rest !== 0; rest &= rest - 1) {
      sum += numberAt(this.faces[placeOf(rest)]!);
    }
    return this.factor * sum + okeys * this.okeyCost;
  }
}

export function holdingOf(rack: readonly Tile[], okey: Tile, factor = 1): Holding {
  const faces: Face[] = [];
  for (const tile of rack) if (tile !== okey) faces.push(faceOf(tile, okey));
  return new Holding(faces, rack.length - faces.length, faceOf(okey, okey), factor);
}

/** The place of the lowest bit. */
export function placeOf(bits: Bits): number {
  return 31 - Math.clz32(bits & -bits);
}

/** @internal */
export function numberAt(face: Face): number {
  return (face % NUMBERS) + 1;
}
