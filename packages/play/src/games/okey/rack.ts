// Tiles in slots, for any game that is played from a rack. What makes a group is the game's to say.
import { type Group, type Tile, without } from "@pegbox/core/okey";

/** One tile on a rack. The id tells it from its twin, and later tiles have higher ids. */
export interface Piece {
  readonly id: number;
  readonly tile: Tile;
}

/** The slots of each row in turn, from the top. The rows are equally long. */
export type Rack = readonly (Piece | null)[];

/** Slots in a row. The shorter rows are for phones, and still hold seven pairs apart. */
export const COLUMNS = { full: 15, short: 11, tall: 9, narrow: 8 } as const;

/** Every shape holds 22 tiles, and no two have as many slots. */
export function slotsFor(columns: number): number {
  return columns * (columns <= COLUMNS.tall ? 3 : 2);
}

export function columnsOf(rack: readonly unknown[]): number {
  return (
    Object.values(COLUMNS).find((columns) => slotsFor(columns) === rack.length) ?? COLUMNS.full
  );
}

/** A complete group, and the slot where it begins. */
export interface Marked extends Group {
  readonly from: number;
}

export function piecesOn(rack: Rack): Piece[] {
  return rack.filter((piece) => piece !== null);
}

/** As dealt: shared evenly among the rows. */
export function dealRack(tiles: readonly Tile[], columns: number): Rack {
  const pieces = tiles.map((tile, id) => ({ id, tile }));
  const rows = emptyRows(columns);
  const each = Math.ceil(pieces.length / rows.length);
  return joinRows(
    rows.map((_, row) => pieces.slice(row * each, (row + 1) * each)),
    columns,
  );
}

/** Where the player meant a tile to come or go, in the move that is under way. */
export interface Intent {
  readonly landing?: number | undefined;
  readonly leaving?: number | undefined;
}

/** The rack once it holds exactly these tiles, with those that stay left where they are. */
export function restock(rack: Rack, tiles: readonly Tile[], intent: Intent = {}): Rack {
  const pieces = piecesOn(rack);
  const had = pieces.map(({ tile }) => tile);
  let next = rack;
  for (const tile of without(had, ...tiles)) {
    const meant = next.findIndex((piece) => piece?.tile === tile && piece.id === intent.leaving);
    next = next.with(meant >= 0 ? meant : next.findLastIndex((p) => p?.tile === tile), null);
  }
  let id = Math.max(-1, ...pieces.map((piece) => piece.id));
  for (const tile of without(tiles, ...had)) {
    const slot = freeSlot(next);
    next = moveTile(next.with(slot, { id: ++id, tile }), slot, intent.landing ?? slot);
  }
  return next;
}

/** The last free slot, and if possible one that touches no tile, so that no group is spoilt. */
function freeSlot(rack: Rack): number {
  const apart = rack.findLastIndex((piece, at) => !piece && !rack[at - 1] && !rack[at + 1]);
  return apart >= 0 ? apart : rack.lastIndexOf(null);
}

/** Tiles in the way slide toward the nearest gap in their row. In a full row, two change places. */
export function moveTile(rack: Rack, from: number, to: number): Rack {
  const piece = rack[from];
  if (!piece || rack[to] === undefined) return rack;
  const columns = columnsOf(rack);
  const start = to - (to % columns);
  const next = rack.with(from, null);
  const [gap] = Array.from({ length: columns }, (_, column) => start + column)
    .filter((slot) => next[slot] === null)
    .sort((a, b) => Math.abs(a - to) - Math.abs(b - to) || b - a);
  if (gap === undefined) return next.with(from, next[to] ?? null).with(to, piece);
  return next.toSpliced(gap, 1).toSpliced(to, 0, piece);
}

/** Lays the rack's own tiles out in these clusters, with a gap after each where there is room. */
export function arrangeRack(rack: Rack, clusters: readonly (readonly Tile[])[]): Rack {
  const left = piecesOn(rack);
  const lift = (tile: Tile): Piece[] =>
    left.splice(
      left.findIndex((piece) => piece.tile === tile),
      1,
    );
  return layOut(
    clusters.map((cluster) => cluster.flatMap(lift)),
    columnsOf(rack),
  );
}

/** The same order on rows of another length, with gaps closed up only as far as they must be. */
export function refit(rack: Rack, columns: number): Rack {
  const rows = rowsOf(rack).map((row) => {
    const slots = [...row];
    while (slots.length > columns) {
      const spare = slots.findLastIndex((piece, at) => !piece && !(slots[at - 1] && slots[at + 1]));
      if (spare < 0) break;
      slots.splice(spare, 1);
    }
    return slots;
  });
  const sameRows = rows.length === emptyRows(columns).length;
  if (sameRows && rows.every((row) => row.length <= columns)) return joinRows(rows, columns);
  const clusters = clustersOf(rack).map(({ pieces }) => pieces);
  return (sameRows ? null : flow(clusters, columns)) ?? layOut(clusters, columns);
}

/** The clusters in their order, as words fill lines. Null if the rows run out. */
function flow(clusters: readonly (readonly Piece[])[], columns: number): Rack | null {
  const rows = emptyRows(columns);
  let at = 0;
  for (const cluster of clusters) {
    if ((rows[at]?.length ?? 0) + cluster.length > columns) at++;
    const row = rows[at];
    if (row === undefined || cluster.length > columns) return null;
    row.push(...cluster, null);
  }
  return joinRows(rows, columns);
}

/** Each cluster goes on the first row with room for it and a gap. */
function layOut(clusters: readonly (readonly Piece[])[], columns: number): Rack {
  const rows = emptyRows(columns);
  const spilt: Piece[] = [];
  for (const cluster of clusters.flatMap((whole) => halved(whole, columns))) {
    const row = rows.find(({ length }) => length + cluster.length <= columns);
    if (row === undefined) spilt.push(...cluster);
    else row.push(...cluster, null);
  }
  const rack = joinRows(rows, columns);
  const free = [...rack.keys()].filter((slot) => rack[slot] === null);
  // The ends of the rows fill before the gaps that part the groups.
  const ends = free.filter(
    (slot) => slot % columns >= (rows[Math.floor(slot / columns)]?.length ?? 0),
  );
  const slots = new Set([...ends, ...free.reverse()]).values();
  for (const piece of spilt) rack[slots.next().value ?? 0] = piece;
  return rack;
}

/** A cluster too long for a row is halved, which leaves a run as two runs. */
export function halved(cluster: readonly Piece[], columns: number): (readonly Piece[])[] {
  if (cluster.length <= columns) return cluster.length > 0 ? [cluster] : [];
  const half = Math.ceil(cluster.length / 2);
  return [cluster.slice(0, half), cluster.slice(half)].flatMap((part) => halved(part, columns));
}

export function emptyRows(columns: number): (Piece | null)[][] {
  return Array.from({ length: slotsFor(columns) / columns }, () => []);
}

function rowsOf(rack: Rack): Rack[] {
  const columns = columnsOf(rack);
  return emptyRows(columns).map((_, row) => rack.slice(row * columns, (row + 1) * columns));
}

export function joinRows(rows: readonly Rack[], columns: number): (Piece | null)[] {
  return rows.flatMap((row) => Array.from({ length: columns }, (_, at) => row[at] ?? null));
}

/** The stretches of tiles that touch. */
export function clustersOf(rack: Rack): { from: number; pieces: Piece[] }[] {
  const clusters: { from: number; pieces: Piece[] }[] = [];
  for (const [slot, piece] of rack.entries()) {
    if (piece === null) continue;
    if (slot % columnsOf(rack) > 0 && rack[slot - 1]) clusters.at(-1)?.pieces.push(piece);
    else clusters.push({ from: slot, pieces: [piece] });
  }
  return clusters;
}
