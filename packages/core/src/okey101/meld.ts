import type { Seat } from "../game.ts";
import { type Group, pairOf, runOf, setOf } from "../okey/group.ts";
import { FALSE_JOKER, faceOf, numberOf, okeyOf, type Tile, tileFor } from "../okey/tile.ts";
import type { Add, Lay, Swap } from "./move.ts";

/** A meld or a pair on the table. It keeps its index for the whole hand. */
export interface TableMeld extends Group {
  /** Who laid it. */
  readonly owner: Seat;
}

/** No 1 follows it. */
const HIGHEST = 13;

/** The meld or pair that these tiles make in this order. A run comes back from low to high. */
export function groupOf(tiles: readonly Tile[], indicator: Tile, kind?: Lay["kind"]): Group | null {
  if (tiles.length === 2) return pairOf(tiles, indicator);
  const run = kind === "set" ? null : upwards(runOf(tiles, indicator, HIGHEST));
  const set = kind === "run" ? null : setOf(tiles, indicator);
  return run && set && pointsOf(set) > pointsOf(run) ? set : (run ?? set);
}

/** The sum of a group's numbers, an okey counting as the tile that it stands for. */
export function pointsOf({ faces }: Group): number {
  return faces.reduce((sum, face) => sum + (numberOf(face) ?? 0), 0);
}

/** The sum of loose tiles' numbers. An okey and a false joker both have the okey's. */
export function sumOf(tiles: readonly Tile[], indicator: Tile): number {
  const okey = okeyOf(indicator);
  return tiles.reduce((sum, tile) => sum + (numberOf(tile === FALSE_JOKER ? okey : tile) ?? 0), 0);
}

/** The meld with a tile added, or null if it does not fit. Nothing is added to a pair. */
export function extended(meld: Group, tile: Tile, indicator: Tile, end?: Add["end"]): Group | null {
  if (meld.kind === "pair") return null;
  if (meld.kind === "set") return setOf([...meld.tiles, tile], indicator);
  const okey = okeyOf(indicator);
  const fits = (edge: Tile | undefined, step: 1 | -1): Tile | null => {
    const face = edge === undefined ? null : nextTo(edge, step);
    return face !== null && (tile === okey || tile === tileShowing(face, okey)) ? face : null;
  };
  const above = end === "low" ? null : fits(meld.faces.at(-1), 1);
  if (above) return { kind: "run", tiles: [...meld.tiles, tile], faces: [...meld.faces, above] };
  const below = end === "high" ? null : fits(meld.faces[0], -1);
  if (below) return { kind: "run", tiles: [tile, ...meld.tiles], faces: [below, ...meld.faces] };
  return null;
}

/** The meld with this tile in an okey's place, or null if no okey may be had for it. */
export function swapped(meld: Group, tile: Tile, indicator: Tile): Group | null {
  if (isShortSet(meld)) return null;
  const okey = okeyOf(indicator);
  const at = meld.faces.findIndex(
    (face, place) => meld.tiles[place] === okey && tileShowing(face, okey) === tile,
  );
  return at < 0 ? null : { kind: meld.kind, tiles: meld.tiles.with(at, tile), faces: meld.faces };
}

/** In a set of three, an okey could stand for either of two colours. */
export function isShortSet({ kind, tiles }: Group): boolean {
  return kind === "set" && tiles.length < 4;
}

/** Every way to put a tile in a meld on the table, whether or not its holder has opened. */
export function fitsOf(melds: readonly Group[], tile: Tile, indicator: Tile): (Add | Swap)[] {
  const wild = tile === okeyOf(indicator);
  return melds.flatMap((group, meld): (Add | Swap)[] => {
    if (swapped(group, tile, indicator)) return [{ type: "swap", meld, tile }];
    if (wild && group.kind === "run") {
      return (["high", "low"] as const)
        .filter((end) => extended(group, tile, indicator, end))
        .map((end) => ({ type: "add", meld, tile, end }));
    }
    return extended(group, tile, indicator) ? [{ type: "add", meld, tile }] : [];
  });
}

/** The tile that plays as a face without being wild. */
function tileShowing(face: Tile, okey: Tile): Tile {
  return tileFor(faceOf(face, okey), okey);
}

function nextTo(face: Tile, step: 1 | -1): Tile | null {
  const number = (numberOf(face) ?? 0) + step;
  return number >= 1 && number <= HIGHEST ? `${face[0]}${number}` : null;
}

function upwards(run: Group | null): Group | null {
  const [first = "", second = ""] = run?.faces ?? [];
  if (run === null || nextTo(first, 1) === second) return run;
  return { kind: "run", tiles: run.tiles.toReversed(), faces: run.faces.toReversed() };
}
