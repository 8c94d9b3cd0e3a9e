// What the table's parts need of a game that is played with Okey's tiles.
import type { Seat, Viewer } from "@pegbox/core";
import type { OkeyScreen, Place, RackControls, ViewModel } from "@pegbox/play/games/okey";

export type TilePlace = Omit<Place, "chips">;

type Common =
  "task" | "rack" | "cursor" | "held" | "typed" | "news" | "prompt" | "remark" | "recapping";

export interface TileViewModel extends Pick<ViewModel, Common> {
  readonly snapshot: {
    readonly viewer: Viewer;
    readonly here: readonly Seat[];
    readonly warning: string | null;
    readonly view: Pick<ViewModel["snapshot"]["view"], "hand" | "indicator" | "okey" | "stock">;
  };
  readonly places: readonly TilePlace[];
  readonly doubt: object | null;
  readonly result: object | null;
  readonly advice: { readonly type: string } | null;
}

export interface TileScreen
  extends RackControls,
    Pick<OkeyScreen, "move" | "fit" | "open" | "cancel"> {
  draw(slot?: number): unknown;
  take(slot?: number): unknown;
  discard(slot?: number): unknown;
}

export interface TableProps<Screen = TileScreen, Model = TileViewModel> {
  readonly screen: Screen;
  readonly viewModel: Model;
}

/** A tile's way to or from a rack. */
export interface TileMove {
  readonly seat: Seat;
  readonly type: string;
}
