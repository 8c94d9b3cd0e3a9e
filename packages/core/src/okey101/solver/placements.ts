// Every way in which some of a holding's tiles could go on the table together.
import type { Group } from "../../okey/group.ts";
import { type Face, faceOf, type Tile, tileFor } from "../../okey/tile.ts";
import { isShortSet } from "../meld.ts";
import { type Bits, FACES, type Holding, NUMBERS, numberAt } from "./holding.ts";

/** @internal */
export interface Placement {
  readonly kind: Group["kind"] | "high" | "low" | "fourth";
  readonly tiles: Bits;
  readonly okeys: number;
  /** The lowest face of a run, or of what is added to one. Otherwise, any of its faces. */
  readonly first: Face;
  readonly length: number;
  /** Towards an opening: a meld's points, or 1 for a pair. */
  readonly value: number;
  /** The index of the meld that it adds to, or -1. */
  readonly meld: number;
}

/** A longer run is two of these. */
const LONGEST_NEEDED = 5;

/**
 * Spare okeys go at the high end of a run, where they are worth most.
 * @internal
 */
export function meldsIn(holding: Holding, longest: number = LONGEST_NEEDED): Placement[] {
  const { bitOf, okeys: most, faces, seconds } = holding;
  const found: Placement[] = [];

  function runs(from: Face, to: Face, tiles: Bits, gaps: number): void {
    const top = from - numberAt(from) + NUMBERS;
    for (let okeys = gaps; okeys <= most; okeys++) {
      const length = to - from + 1 + okeys - gaps;
      if (length < 3 || length > longest) continue;
      const first = Math.min(from, top - length + 1);
      const value = length * numberAt(first) + (length * (length - 1)) / 2;
      found.push({ kind: "run", tiles, okeys, first, length, value, meld: -1 });
    }
    const last = Math.min(top, from + longest - 1, to + 1 + most - gaps);
    for (let next = to + 1; next <= last; next++) {
      if (bitOf[next] !== 0) runs(from, next, tiles | bitOf[next]!, gaps + next - to - 1);
    }
  }

  function sets(first: Face, tiles: Bits, count: number): void {
    for (let length = Math.max(3, count); length <= Math.min(4, count + most); length++) {
      const value = length * numberAt(first);
      found.push({ kind: "set", tiles, okeys: length - count, first, length, value, meld: -1 });
    }
    for (let next = first + NUMBERS; next < FACES; next += NUMBERS) {
      if (bitOf[next] !== 0) sets(next, tiles | bitOf[next]!, count + 1);
    }
  }

  for (let place = 0; place < faces.length; place++) {
    const bit = 1 << place;
    if ((bit & seconds) !== 0) continue;
    runs(faces[place]!, faces[place]!, bit, 0);
    sets(faces[place]!, bit, 1);
  }
  return found;
}

/** Each is worth `value` towards an opening. */
export function pairsIn(holding: Holding, value = 1): Placement[] {
  const found: Placement[] = [];
  function pair(first: Face, tiles: Bits, okeys: number): void {
    if (okeys > holding.okeys) return;
    found.push({ kind: "pair", tiles, okeys, first, length: 2, value, meld: -1 });
  }
  holding.faces.forEach((face, place) => {
    const bit = 1 << place;
    if ((bit & holding.seconds) === 0) pair(face, bit, 1);
    else pair(face, bit | (bit >> 1), 0);
  });
  pair(0, 0, 2);
  return found;
}

/** All that goes on one end of a run is one placement, with up to `most` okeys. @internal */
export function additionsIn(
  holding: Holding,
  melds: readonly Group[],
  okey: Tile,
  most: number = holding.okeys,
): Placement[] {
  const { bitOf } = holding;
  const found: Placement[] = [];

  function outwards(kind: "high" | "low", meld: number, edge: Face): void {
    const [step, end] = kind === "high" ? [1, NUMBERS] : [-1, 1];
    function reach(face: Face, tiles: Bits, okeys: number): void {
      const length = Math.abs(face - edge);
      const first = Math.min(face, edge + 1);
      if (length > 0) found.push({ kind, tiles, okeys, first, length, value: 0, meld });
      if (numberAt(face) === end) return;
      const next = face + step;
      if (bitOf[next] !== 0) reach(next, tiles | bitOf[next]!, okeys);
      if (okeys < most) reach(next, tiles, okeys + 1);
    }
    reach(edge, 0, 0);
  }

  function fourth(meld: number, first: Face, tiles: Bits, okeys: number): void {
    found.push({ kind: "fourth", tiles, okeys, first, length: 1, value: 0, meld });
  }

  melds.forEach((group, meld) => {
    const low = faceOf(group.faces[0]!, okey);
    if (group.kind === "run") {
      outwards("high", meld, low + group.tiles.length - 1);
      outwards("low", meld, low);
    } else if (isShortSet(group)) {
      for (let face = low % NUMBERS; face < FACES; face += NUMBERS) {
        if (bitOf[face] === 0 || group.tiles.includes(tileFor(face, okey))) continue;
        fourth(meld, face, bitOf[face]!, 0);
      }
      if (most > 0) fourth(meld, low, 0, 1);
    }
  });
  return found;
}

/** A placement's tiles, from low to high. */
export function tilesIn(placement: Placement, holding: Holding, okey: Tile): Tile[] {
  const { kind, tiles, first, length } = placement;
  const inLine = kind === "run" || kind === "high" || kind === "low";
  const own = holding.faces.filter((_, place) => (tiles & (1 << place)) !== 0);
  const found: Tile[] = [];
  for (let at = 0; at < length; at++) {
    const face = inLine ? own.find((held) => held === first + at) : own[at];
    found.push(face === undefined ? okey : tileFor(face, okey));
  }
  return found;
}
