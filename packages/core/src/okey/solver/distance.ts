import {
  type Face,
  faceOf,
  okeyOf,
  RACK_SIZE,
  sortTiles,
  TILES,
  type Tile,
  without,
} from "../tile.ts";
import { canKeep, mostKept } from "./search.ts";

export interface Verdict {
  /** Whether the rack is a win by melds. */
  readonly melds: boolean;
  /** Whether it is seven pairs. */
  readonly pairs: boolean;
  readonly distance: number;
}

/** A rack as the solver sees it. */
export interface Held {
  /** Those of the tiles that are not wild. */
  readonly faces: readonly Face[];
  readonly wilds: number;
}

export function heldOf(tiles: readonly Tile[], indicator: Tile): Held {
  const okey = okeyOf(indicator);
  const faces: Face[] = [];
  for (const tile of tiles) if (tile !== okey) faces.push(faceOf(tile, okey));
  return { faces, wilds: tiles.length - faces.length };
}

/** Judges 14 tiles, or the best 14 of 15. */
export function judge(tiles: readonly Tile[], indicator: Tile): Verdict {
  const held = heldOf(tiles, indicator);
  const [melds, pairs] = [meldDistance(held), pairDistance(held)];
  return { melds: melds === 0, pairs: pairs === 0, distance: Math.min(melds, pairs) };
}

/** The fewest tiles that, turned wild, would make a win of either kind. */
export function distanceOf(tiles: readonly Tile[], indicator: Tile): number {
  return judge(tiles, indicator).distance;
}

function meldDistance({ faces, wilds }: Held): number {
  return Math.max(0, RACK_SIZE - wilds - mostKept(faces, RACK_SIZE));
}

export function pairDistance({ faces, wilds }: Held): number {
  let pairs = 0;
  for (let at = 0; at < faces.length; at++) if (faces.indexOf(faces[at]!) < at) pairs++;
  const kept = 2 * pairs + Math.min(RACK_SIZE / 2 - pairs, faces.length - 2 * pairs);
  return Math.max(0, RACK_SIZE - wilds - kept);
}

/** Whether the distance is at most this, which is quicker to tell than the distance. @internal */
export function isWithin(tiles: readonly Tile[], indicator: Tile, distance: number): boolean {
  if (distance < 0) return false;
  const held = heldOf(tiles, indicator);
  const needed = RACK_SIZE - held.wilds - distance;
  return pairDistance(held) <= distance || canKeep(held.faces, RACK_SIZE, needed);
}

/** The tiles of 15 whose discard leaves the least distance. */
export function closestDiscards(tiles: readonly Tile[], indicator: Tile): Tile[] {
  const least = distanceOf(tiles, indicator);
  return sortTiles(
    [...new Set(tiles)].filter((tile) => isWithin(without(tiles, tile), indicator, least)),
  );
}

/** The tiles of 15 that could go in the middle to win. */
export function finishingDiscards(tiles: readonly Tile[], indicator: Tile): Tile[] {
  return isWithin(tiles, indicator, 0) ? closestDiscards(tiles, indicator) : [];
}

/** The tiles that would lower the distance of 14, but for those with both copies in sight. */
export function helpfulTiles(
  tiles: readonly Tile[],
  indicator: Tile,
  seen: readonly Tile[] = [],
): Tile[] {
  const distance = distanceOf(tiles, indicator);
  const inSight = [indicator, ...tiles, ...seen];
  return TILES.filter(
    (tile) =>
      inSight.indexOf(tile) === inSight.lastIndexOf(tile) &&
      isWithin([...tiles, tile], indicator, distance - 1),
  );
}
