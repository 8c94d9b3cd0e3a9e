import {
  arrangeMelds,
  arrangePairs,
  type Group,
  meldOf,
  pairOf,
  type Tile,
  without,
} from "@pegbox/core/okey";

/** One tile on a rack. The id tells it from its twin, and later tiles have higher ids. */
export interface Piece {
  readonly id: number;
  readonly tile: Tile;
}

/** The slots of the upper row and then of the lower, which are equally long. */
export type Rack = readonly (Piece | null)[];

/** Slots in a row. The short rack is for narrow screens, and still holds seven pairs apart. */
export const COLUMNS = { full: 15, short: 11 } as const;

export type SortOrder = "melds" | "pairs";

/** A complete group, and the slot where it begins. */
export interface Marked extends Group {
  readonly from: number;
}

export function piecesOn(rack: Rack): Piece[] {
  return rack.filter((piece) => piece !== null);
}

/** As dealt: half on each row. */
export function dealRack(tiles: readonly Tile[], columns: number): Rack {
  const pieces = tiles.map((tile, id) => ({ id, tile }));
  const half = Math.ceil(pieces.length / 2);
  return joinRows([pieces.slice(0, half), pieces.slice(half)], columns);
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
  const columns = rack.length / 2;
  const start = to - (to % columns);
  const next = rack.with(from, null);
  const [gap] = Array.from({ length: columns }, (_, column) => start + column)
    .filter((slot) => next[slot] === null)
    .sort((a, b) => Math.abs(a - to) - Math.abs(b - to) || b - a);
  if (gap === undefined) return next.with(from, next[to] ?? null).with(to, piece);
  return next.toSpliced(gap, 1).toSpliced(to, 0, piece);
}

export function sortRack(rack: Rack, indicator: Tile, order: SortOrder): Rack {
  const left = piecesOn(rack);
  const tiles = left.map(({ tile }) => tile);
  const { groups, fragments, loose } = (order === "melds" ? arrangeMelds : arrangePairs)(
    tiles,
    indicator,
  );
  const lift = (tile: Tile): Piece[] =>
    left.splice(
      left.findIndex((piece) => piece.tile === tile),
      1,
    );
  const clusters = [...groups.map((group) => group.tiles), ...fragments, loose];
  return layOut(
    clusters.map((cluster) => cluster.flatMap(lift)),
    rack.length / 2,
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
  if (rows.every((row) => row.length <= columns)) return joinRows(rows, columns);
  return layOut(
    clustersOf(rack).map(({ pieces }) => pieces),
    columns,
  );
}

/** Each cluster goes on the first row with room for it and a gap. */
function layOut(clusters: readonly (readonly Piece[])[], columns: number): Rack {
  const rows: (Piece | null)[][] = [[], []];
  const spilt: Piece[] = [];
  for (const cluster of clusters.filter(({ length }) => length > 0)) {
    const row = rows.find(({ length }) => length + cluster.length <= columns);
    if (row === undefined) spilt.push(...cluster);
    else row.push(...cluster, null);
  }
  const rack = joinRows(rows, columns);
  const free = [...rack.keys()].filter((slot) => rack[slot] === null);
  // The ends of the rows fill before the gaps that part the groups.
  const ends = free.filter((slot) => slot % columns >= (rows[+(slot >= columns)]?.length ?? 0));
  const slots = new Set([...ends, ...free.reverse()]).values();
  for (const piece of spilt) rack[slots.next().value ?? 0] = piece;
  return rack;
}

function rowsOf(rack: Rack): Rack[] {
  return [rack.slice(0, rack.length / 2), rack.slice(rack.length / 2)];
}

function joinRows(rows: readonly Rack[], columns: number): (Piece | null)[] {
  return rows.flatMap((row) => Array.from({ length: columns }, (_, at) => row[at] ?? null));
}

/** The stretches of tiles that touch. */
export function clustersOf(rack: Rack): { from: number; pieces: Piece[] }[] {
  const clusters: { from: number; pieces: Piece[] }[] = [];
  for (const [slot, piece] of rack.entries()) {
    if (piece === null) continue;
    if (slot !== rack.length / 2 && rack[slot - 1]) clusters.at(-1)?.pieces.push(piece);
    else clusters.push({ from: slot, pieces: [piece] });
  }
  return clusters;
}

/** The melds that lie in order on the rack, and the pairs that stand apart from other tiles. */
export function markGroups(rack: Rack, indicator: Tile): Marked[] {
  return clustersOf(rack).flatMap(({ from, pieces }) => {
    const tiles = pieces.map(({ tile }) => tile);
    const melds = markMelds(tiles, from, indicator);
    const pairs = tiles.flatMap((_, at) => {
      const pair = at % 2 === 0 ? pairOf(tiles.slice(at, at + 2), indicator) : null;
      return pair === null ? [] : [{ ...pair, from: from + at }];
    });
    return covered(pairs) === tiles.length && covered(melds) < tiles.length ? pairs : melds;
  });
}

/** The melds that cover most of a cluster, so that neighbours need no gap between them. */
function markMelds(tiles: readonly Tile[], from: number, indicator: Tile): Marked[] {
  const best: Marked[][] = [[]];
  for (let end = 1; end <= tiles.length; end++) {
    let marks = best[end - 1] ?? [];
    for (let start = 0; start <= end - 3; start++) {
      const meld = meldOf(tiles.slice(start, end), indicator);
      const other = meld && [...(best[start] ?? []), { ...meld, from: from + start }];
      if (other && covered(other) > covered(marks)) marks = other;
    }
    best.push(marks);
  }
  return best.at(-1) ?? [];
}

function covered(groups: readonly Group[]): number {
  return groups.reduce((sum, { tiles }) => sum + tiles.length, 0);
}
