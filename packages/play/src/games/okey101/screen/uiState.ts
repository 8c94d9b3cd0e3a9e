import type { Seat } from "@pegbox/core";
import type { Tile } from "@pegbox/core/okey";
import type { Add, LastTurn, Move, Step, Swap } from "@pegbox/core/okey101";
import type { SortOrder } from "../../okey/groups.ts";
import type { Rack } from "../../okey/rack.ts";
import type { TileUiState } from "../../okey/tileScreen/uiState.ts";

/** A move as the log keeps it. Only a lone player's own draw names its tile. */
export type Logged =
  LastTurn | { readonly type: "draw"; readonly seat: Seat; readonly tile: Tile | null };

/** The turn as far as the player has made it. Nobody else sees it before the discard. */
export interface Draft {
  readonly take: boolean;
  readonly steps: readonly Step[];
  /** The rack as it lay before the latest change, for Undo. */
  readonly before: Rack;
}

/** A tile that fits in several places waits for the player to choose one. */
export interface Placing {
  readonly slot: number;
  readonly options: readonly (Add | Swap)[];
  /** The option in hand. */
  readonly at: number;
}

export interface UiState extends TileUiState<Move, Logged> {
  /** The draft after each change to it. Undo drops the last. */
  readonly drafts: readonly Draft[];
  /** What each person here last sorted for, which decides how touching tiles are read. */
  readonly orders: Readonly<Record<Seat, SortOrder>>;
  readonly placing: Placing | null;
}
