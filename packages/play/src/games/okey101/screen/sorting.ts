import type { Tile } from "@pegbox/core/okey";
import type { Turn } from "@pegbox/core/okey101";
import { type Arrangement, arrange, bestOpening } from "@pegbox/core/okey101/solver";
import type { SortOrder } from "../../okey/groups.ts";
import {
  columnsOf,
  emptyRows,
  halved,
  joinRows,
  type Piece,
  piecesOn,
  type Rack,
} from "../../okey/rack.ts";

type Cluster = readonly Piece[];

/** The most points or pairs. With a discard due, a tile is kept for it, and a taken one is used. */
export function bestGroups(turn: Turn, order: SortOrder, discardDue: boolean): Arrangement {
  const { rack, indicator, owed } = turn;
  const usable = discardDue ? bestOpening(rack, indicator, order, owed) : null;
  return usable ?? arrange(rack, indicator, order);
}

/** 22 tiles leave few gaps, so groups stay whole first, and stand apart only where there is room. */
export function sortRack(
  rack: Rack,
  { groups, loose }: Pick<Arrangement, "groups" | "loose">,
): Rack {
  const columns = columnsOf(rack);
  const left = piecesOn(rack);
  const lift = (tile: Tile): Piece[] =>
    left.splice(
      left.findIndex((piece) => piece.tile === tile),
      1,
    );
  const clusters = groups.flatMap(({ tiles }) => halved(tiles.flatMap(lift), columns));
  const spaced = pack(clusters, columns, 1);
  const longestFirst = clusters.toSorted((a, b) => b.length - a.length);
  const { rows, spilt } = spaced.spilt.length === 0 ? spaced : pack(longestFirst, columns, 0);
  const rest = [...spilt, ...loose.flatMap(lift)];
  // The loose tiles stay together and last, as far as they can.
  const tails = rows.map((): Piece[] => []);
  for (const gap of [1, 0]) {
    for (const [at, row] of [...rows.entries()].reverse()) {
      const tail = tails[at] ?? [];
      const room = columns - widthOf(row, gap) - tail.length;
      if (room > 0) tail.unshift(...rest.splice(-room));
    }
  }
  return joinRows(
    rows.map((row, at) => withGaps([...row, tails[at] ?? []], columns)),
    columns,
  );
}

/** Each cluster goes on the first row with room for it. */
function pack(
  clusters: readonly Cluster[],
  columns: number,
  gap: number,
): { rows: Cluster[][]; spilt: Piece[] } {
  const rows = emptyRows(columns).map((): Cluster[] => []);
  const spilt: Piece[] = [];
  for (const cluster of clusters) {
    const row = rows.find((others) => widthOf(others, gap) + cluster.length <= columns);
    if (row === undefined) spilt.push(...cluster);
    else row.push(cluster);
  }
  return { rows, spilt };
}

function widthOf(row: readonly Cluster[], gap: number): number {
  return row.reduce((sum, { length }) => sum + length + gap, 0);
}

function withGaps(row: readonly Cluster[], columns: number): Rack {
  const spare = columns - widthOf(row, 0);
  return row.flatMap((cluster, at): Rack => (at < spare ? [...cluster, null] : cluster));
}
