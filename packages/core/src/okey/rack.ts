import { ok, type Result, refuse } from "../result.ts";
import { listed, quote } from "../text.ts";
import { FALSE_JOKER, RACK_SIZE, TILES, type Tile } from "./tile.ts";

/**
 * Refuses a rack that no deal could give. `sizes` are the counts allowed, and `elsewhere` is other
 * tiles known to be on the table.
 */
export function checkRack(
  tiles: readonly Tile[],
  indicator: Tile,
  sizes: readonly number[] = [RACK_SIZE, RACK_SIZE + 1],
  elsewhere: readonly Tile[] = [],
): Result<readonly Tile[]> {
  const all = [indicator, ...tiles, ...elsewhere];
  const unknown = all.find((tile) => !TILES.includes(tile));
  if (unknown !== undefined) return refuse("unknown-tile", `There is no tile ${quote(unknown)}.`);
  if (indicator === FALSE_JOKER) {
    return refuse("false-indicator", "The indicator is a numbered tile, never a false joker.");
  }
  if (!sizes.includes(tiles.length)) {
    return refuse(
      "wrong-count",
      `The rack must have ${listed(sizes, "or")} tiles, not ${tiles.length}.`,
    );
  }
  for (const tile of new Set(all)) {
    const copies = all.filter((other) => other === tile).length;
    if (copies <= 2) continue;
    const counted = [
      ...(tile === indicator ? ["the indicator"] : []),
      ...(elsewhere.includes(tile) ? ["the discards"] : []),
    ];
    const counting = counted.length > 0 ? `, counting ${listed(counted)}` : "";
    return refuse(
      "too-many-copies",
      `There are ${copies} copies of ${tile}${counting}, but the game has only two.`,
    );
  }
  return ok(tiles);
}
