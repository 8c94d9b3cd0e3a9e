import {
  arrangeMelds,
  arrangePairs,
  type Group,
  meldOf,
  pairOf,
  type Tile,
} from "@pegbox/core/okey";
import { arrangeRack, clustersOf, type Marked, piecesOn, type Rack } from "./rack.ts";

export type SortOrder = "melds" | "pairs";

export function sortRack(rack: Rack, indicator: Tile, order: SortOrder): Rack {
  const tiles = piecesOn(rack).map(({ tile }) => tile);
  const { groups, fragments, loose } = (order === "melds" ? arrangeMelds : arrangePairs)(
    tiles,
    indicator,
  );
  return arrangeRack(rack, [...groups.map((group) => group.tiles), ...fragments, loose]);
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
