import type { Tile } from "@pegbox/core/okey";
import { fineFor, type Turn } from "@pegbox/core/okey101";

/** One of each tile that may be discarded without a fine, or of every tile if none may. */
export function safeDiscards(turn: Turn): Tile[] {
  const tiles = [...new Set(turn.rack)];
  const fined = (allowed: ReturnType<typeof fineFor>): Tile[] =>
    tiles.filter((tile) => fineFor(turn, tile) === allowed);
  const safe = fined(null);
  if (safe.length > 0) return safe;
  // A fine is due in any case, and the okey is the one to keep.
  const fitting = fined("fits");
  return fitting.length > 0 ? fitting : tiles;
}
