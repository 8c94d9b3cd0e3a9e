import type { Cell } from "./cell.ts";
import type { Rows } from "./rows.ts";

/** `flag` and `question` put that mark on a hidden cell, and `clear` takes either off. @internal */
export const CELL_MOVES = ["reveal", "chord", "flag", "question", "clear"] as const;

export type CellMoveType = (typeof CELL_MOVES)[number];

export const RULINGS = ["safe", "forced", "needless", "mine", "unjudged"] as const;

/**
 * What strict rules made of a move: it opened cells that were proved safe, was a forced or a
 * needless guess, opened a proved mine, or was past the solver's limit and met the mines as they lay.
 */
export type Ruling = (typeof RULINGS)[number];

/** What the judge of a strict game adds to each reveal and chord after the first click. */
export interface Judgement {
  readonly ruling?: Ruling | undefined;
  /** Where the mines lie from this move on, if they had to move. It is as secret as the seed. */
  readonly layout?: Rows | undefined;
}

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
} & Judgement;

export type OpeningMove = Move & { readonly type: "reveal" | "chord" };

export function isOpening(move: Move): move is OpeningMove {
  return move.type === "reveal" || move.type === "chord";
}

/** There is one computer player, with nothing to set. */
export type Bot = "solver";
