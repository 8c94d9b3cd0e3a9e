import { m } from "@pegbox/messages/okey-rules";
import { ok, type Result, refuse } from "../result.ts";
import { quote } from "../text.ts";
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
  if (unknown !== undefined) return refuse("unknown-tile", m.unknownTile({ text: quote(unknown) }));
  if (indicator === FALSE_JOKER) {
    return refuse("false-indicator", m.falseIndicator());
  }
  if (!sizes.includes(tiles.length)) {
    return refuse("wrong-count", m.wrongCount({ sizes, count: tiles.length }));
  }
  for (const tile of new Set(all)) {
    const copies = all.filter((other) => other === tile).length;
    if (copies <= 2) continue;
    const why = tile === indicator ? m.tooManyWithIndicator : m.tooMany;
    return refuse("too-many-copies", why({ copies, tile, discards: elsewhere.includes(tile) }));
  }
  return ok(tiles);
}
