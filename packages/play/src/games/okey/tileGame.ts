import type { GameTypes, Seat, Viewer } from "@pegbox/core";
import type { Bot, Tile } from "@pegbox/core/okey";
import type { MatchSnapshot } from "../../frame/matchHandle.ts";

export interface TileResult {
  readonly index: number;
  readonly win: { readonly seat: Seat } | null;
}

/** What the views of Okey and Okey 101 have in common. */
export interface TileView {
  readonly rules: object;
  readonly viewer: Viewer;
  readonly hand: number;
  readonly dealer: Seat;
  readonly indicator: Tile;
  readonly okey: Tile;
  readonly turn: Seat;
  readonly step: "draw" | "discard" | "over";
  readonly rack: readonly Tile[];
  readonly drawn: Tile | null;
  readonly discards: readonly (readonly Tile[])[];
  readonly taken: readonly (readonly Tile[])[];
  readonly scores: readonly number[];
  readonly results: readonly TileResult[];
  readonly winners: readonly Seat[];
}

/** A game that is played hand by hand from a rack. */
export interface TileGame extends GameTypes {
  readonly view: TileView;
  readonly bot: Bot;
}

export type TileSnapshot = MatchSnapshot<TileGame>;

/** The kind of help that marks a match as beginning with the guided hand. */
export const GUIDE = "guide";
