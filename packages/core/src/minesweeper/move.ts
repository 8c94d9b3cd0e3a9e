import type { Cell } from "./cell.ts";

/** `flag` and `question` put that mark on a hidden cell, and `clear` takes either off. @internal */
export const CELL_MOVES = ["reveal", "chord", "flag", "question", "clear"] as const;

export type CellMoveType = (typeof CELL_MOVES)[number];

export type Move = (
  | { readonly type: CellMoveType; readonly cell: Cell }
  | { readonly type: "resign" }
) & {
  /** The player's own milliseconds of play so far, pauses left out. It never runs backwards. */
  readonly clock?: number | undefined;
  /** The clicks since the last move that changed nothing, and so were no moves themselves. */
  readonly wasted?: number | undefined;
  /** Autoplay made it, in the player's place. */
  readonly auto?: boolean | undefined;
};

/** There is one computer player, with nothing to set. */
export type Bot = "solver";
