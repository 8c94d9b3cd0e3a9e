// What the table's parts need of a game that is played with Okey's tiles.
import type { Seat } from "@pegbox/core";
import type { TilePlace, TileScreen, TileViewModel } from "@pegbox/play/games/okey";

export interface TableModel extends TileViewModel {
  readonly places: readonly TilePlace[];
  readonly advice: { readonly type: string } | null;
}

interface TableScreen extends TileScreen<TableModel> {
  draw(slot?: number): unknown;
  take(slot?: number): unknown;
  discard(slot?: number): unknown;
}

export interface TableProps<Screen = TableScreen, Model = TableModel> {
  readonly screen: Screen;
  readonly viewModel: Model;
}

/** A tile's way to or from a rack. */
export interface TileMove {
  readonly seat: Seat;
  readonly type: string;
}
