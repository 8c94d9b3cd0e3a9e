import type { Tile, View } from "@pegbox/core/okey";
import type { Weights } from "./weights.ts";

/** What a player knows when choosing a move. */
export interface Position {
  readonly indicator: Tile;
  readonly rack: readonly Tile[];
  readonly offered: Tile | null;
  /** The discards on the table, but for the one offered. */
  readonly seen: readonly Tile[];
  /** Absent when only the tiles are known. */
  readonly table?: View | undefined;
  /** What the hard bot judges by, if not its own: for trying a new fit. */
  readonly weights?: Weights;
}

export function positionOf(view: View): Position {
  const { indicator, rack, offered } = view;
  const seen = view.discards.flat();
  if (offered !== null) seen.splice(seen.indexOf(offered), 1);
  return { indicator, rack, offered, seen, table: view };
}
