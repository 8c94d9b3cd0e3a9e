import type { LastMove, Move } from "@pegbox/core/okey";
import type { TileUiState } from "../tileScreen/uiState.ts";

export interface UiState extends TileUiState<Move, LastMove> {
  /** The ids of the tiles that kept a finish from being a win. */
  readonly misfits: readonly number[];
}
