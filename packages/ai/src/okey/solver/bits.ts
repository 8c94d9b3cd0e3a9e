/*
 * Tiles are bits, 16 to a colour, in a low word (red, yellow) and a high word (blue, black). A
 * tile's place is its bit in the two together.
 */
import { faceOf, type Tile, tileFor } from "@pegbox/core/okey";

/** The okey's place. */
export const WILD = 63;

/** By place: the copies that are out of sight, weighted by how likely they are to come. */
export type Supply = Float64Array;

/** The tiles that are not wild, with second copies in words of their own, and the okeys. */
export interface Bits {
  readonly low: number;
  readonly high: number;
  readonly low2: number;
  readonly high2: number;
  readonly wilds: number;
}

export function placeOf(tile: Tile, okey: Tile): number {
  const face = faceOf(tile, okey);
  return tile === okey ? WILD : face + 3 * Math.floor(face / 13);
}

export function tileIn(place: number, okey: Tile): Tile {
  return place === WILD ? okey : tileFor(place - 3 * (place >> 4), okey);
}

export function bitsOf(tiles: readonly Tile[], okey: Tile): Bits {
  const none = { low: 0, high: 0, low2: 0, high2: 0, wilds: 0 };
  return tiles.reduce<Bits>((rack, tile) => plus(rack, placeOf(tile, okey)), none);
}

/** The places of the tiles that are not wild, each once. */
export function placesIn({ low, high }: Bits): number[] {
  const places: number[] = [];
  for (let rest = low; rest !== 0; rest &= rest - 1) places.push(lowestBit(rest));
  for (let rest = high; rest !== 0; rest &= rest - 1) places.push(32 + lowestBit(rest));
  return places;
}

export function plus({ low, high, low2, high2, wilds }: Bits, place: number): Bits {
  if (place === WILD) return { low, high, low2, high2, wilds: wilds + 1 };
  const bit = 1 << place;
  return place < 32
    ? { low: low | bit, high, low2: low2 | (low & bit), high2, wilds }
    : { low, high: high | bit, low2, high2: high2 | (high & bit), wilds };
}

/** For a tile that is not wild. */
export function minus({ low, high, low2, high2, wilds }: Bits, place: number): Bits {
  const bit = 1 << place;
  return place < 32
    ? { low: low ^ (bit & ~low2), high, low2: low2 & ~bit, high2, wilds }
    : { low, high: high ^ (bit & ~high2), low2, high2: high2 & ~bit, wilds };
}

export function supplyIn(supply: Supply, low: number, high: number): number {
  let width = 0;
  for (let rest = low; rest !== 0; rest &= rest - 1) width += supply[lowestBit(rest)]!;
  for (let rest = high; rest !== 0; rest &= rest - 1) width += supply[32 + lowestBit(rest)]!;
  return width;
}

export function bitCount(bits: number): number {
  let found = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) found++;
  return found;
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
