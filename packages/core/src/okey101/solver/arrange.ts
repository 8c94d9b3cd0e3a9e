import type { Group } from "../../okey/group.ts";
import { faceOf, okeyOf, sortTiles, type Tile, without } from "../../okey/tile.ts";
import { groupOf } from "../meld.ts";
import type { Opening } from "../opening.ts";
import { type Bits, type Holding, holdingOf } from "./holding.ts";
import { fits, Packing } from "./packing.ts";
import { meldsIn, type Placement, pairsIn, tilesIn } from "./placements.ts";

/** A rack in melds, or in pairs. */
export interface Arrangement extends Opening {
  readonly groups: readonly Group[];
  /** The other tiles, by colour and then number. */
  readonly loose: readonly Tile[];
}

/** The melds worth most, or the most pairs, with no tile kept back. */
export function arrange(
  rack: readonly Tile[],
  indicator: Tile,
  kind: Opening["kind"],
): Arrangement {
  const holding = holdingOf(rack, okeyOf(indicator));
  const packing = new Packing(holding, groupsIn(holding, kind), "value");
  return arrangementOf(packing.best(holding.all, holding.okeys), holding, rack, indicator, kind);
}

/** The value of `arrange`'s answer, without the groups. */
export function mostOf(rack: readonly Tile[], indicator: Tile, kind: Opening["kind"]): number {
  const holding = holdingOf(rack, okeyOf(indicator));
  return new Packing(holding, groupsIn(holding, kind), "value").value(holding.all, holding.okeys);
}

/**
 * As `arrange`, but with a tile kept to discard, and with a taken discard, which is on the rack, in
 * one of the groups. Null if it fits none. Whether that is enough to open is for the caller to see.
 */
export function bestOpening(
  rack: readonly Tile[],
  indicator: Tile,
  kind: Opening["kind"],
  taken: Tile | null = null,
): Arrangement | null {
  const okey = okeyOf(indicator);
  const holding = holdingOf(rack, okey);
  const groups = groupsIn(holding, kind);
  const packing = new Packing(holding, groups, "value");
  let best: { value: number; placements: Placement[] } | undefined;
  for (const { start, held, okeys } of beginnings(holding, groups, okey, taken)) {
    const value = (start?.value ?? 0) + packing.value(held, okeys);
    if (best !== undefined && value <= best.value) continue;
    best = { value, placements: [...(start ? [start] : []), ...packing.best(held, okeys)] };
  }
  return best ? arrangementOf(best.placements, holding, rack, indicator, kind) : null;
}

/** What is left once a tile is kept to discard, and a taken one has its place. */
export interface Beginning {
  readonly start: Placement | null;
  /** The kept tile's bit, or 0 for an okey. */
  readonly kept: Bits;
  readonly held: Bits;
  readonly okeys: number;
}

export function beginnings(
  holding: Holding,
  placements: readonly Placement[],
  okey: Tile,
  taken: Tile | null,
): Beginning[] {
  const bit = taken === null ? 0 : holding.bitOf[faceOf(taken, okey)]!;
  const usesTaken = ({ tiles, okeys }: Placement): boolean =>
    taken === okey ? okeys > 0 : (tiles & bit) !== 0;
  const found: Beginning[] = [];
  for (const start of taken === null ? [null] : placements.filter(usesTaken)) {
    if (start && !fits(start, holding.all, holding.okeys)) continue;
    const held = holding.less(holding.all, start?.tiles ?? 0);
    const okeys = holding.okeys - (start?.okeys ?? 0);
    for (let rest = held & ~holding.seconds; rest !== 0; rest &= rest - 1) {
      const kept = rest & -rest;
      found.push({ start, kept, held: holding.less(held, kept), okeys });
    }
    if (okeys > 0) found.push({ start, kept: 0, held, okeys: okeys - 1 });
  }
  return found;
}

/** The placements as groups. Runs that meet are joined, which also leaves fewer ends to add to. */
export function groupsOf(
  placements: readonly Placement[],
  holding: Holding,
  indicator: Tile,
): Group[] {
  const lines: { kind: Placement["kind"]; next: number; tiles: Tile[] }[] = [];
  for (const placement of placements.toSorted(inRackOrder)) {
    const { kind, first, length } = placement;
    const tiles = tilesIn(placement, holding, okeyOf(indicator));
    const joins = kind === "run" && first % 13 > 0;
    const before = joins && lines.find((line) => line.kind === kind && line.next === first);
    if (before) Object.assign(before, { next: first + length, tiles: [...before.tiles, ...tiles] });
    else lines.push({ kind, next: first + length, tiles });
  }
  return lines.map(({ kind, tiles }) => groupOf(tiles, indicator, kind === "run" ? kind : "set")!);
}

/** Runs and pairs by colour, and then sets by number. */
function inRackOrder(a: Placement, b: Placement): number {
  const rank = ({ kind, first }: Placement): number => (kind === "set" ? 52 + (first % 13) : first);
  return rank(a) - rank(b);
}

function groupsIn(holding: Holding, kind: Opening["kind"]): Placement[] {
  return kind === "melds" ? meldsIn(holding) : pairsIn(holding);
}

function arrangementOf(
  placements: readonly Placement[],
  holding: Holding,
  rack: readonly Tile[],
  indicator: Tile,
  kind: Opening["kind"],
): Arrangement {
  const groups = groupsOf(placements, holding, indicator);
  const value = placements.reduce((sum, placement) => sum + placement.value, 0);
  let loose = rack;
  for (const { tiles } of groups) loose = without(loose, ...tiles);
  return { kind, value, groups, loose: sortTiles(loose) };
}
