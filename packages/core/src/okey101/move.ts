import type { Tile } from "../okey/tile.ts";

/** Puts a meld or a pair on the table. Its okeys stand for what their places say. */
export interface Lay {
  readonly type: "lay";
  readonly tiles: readonly Tile[];
  /** One tile and two okeys make a run or a set. Left out, it is whichever is worth more. */
  readonly kind?: "run" | "set" | undefined;
}

/** Adds a tile to the meld with this index on the table. */
export interface Add {
  readonly type: "add";
  readonly meld: number;
  readonly tile: Tile;
  /** The end of a run at which an okey goes. Left out, it is the high end if that has room. */
  readonly end?: "low" | "high" | undefined;
}

/** Takes an okey from the table, and leaves the tile that it stood for. */
export interface Swap {
  readonly type: "swap";
  readonly meld: number;
  readonly tile: Tile;
}

export type Step = Lay | Add | Swap;

/** All of a turn but its draw. It is played whole, or refused whole. */
export interface TurnMove {
  readonly type: "turn";
  /** It starts by taking the previous player's discard, in place of a draw. */
  readonly take: boolean;
  readonly steps: readonly Step[];
  readonly discard: Tile;
}

/** A draw is a move of its own, because it shows a hidden tile and so cannot be taken back. */
export type Move = { readonly type: "draw" } | TurnMove;
