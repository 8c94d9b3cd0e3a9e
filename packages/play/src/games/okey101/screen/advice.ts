import type { Tile } from "@pegbox/core/okey";
import type { Move, Turn, TurnMove } from "@pegbox/core/okey101";

/** The next thing that the hint or the guide says to do. */
export type Advice =
  | { readonly type: "sort" | "draw" | "take" | "lay" | "undo" }
  | { readonly type: "add" | "discard"; readonly tile: Tile }
  /** Make the hint's turn the draft. */
  | { readonly type: "follow"; readonly move: TurnMove };

/** A hint is a whole turn, so what is left of it depends on the draft. */
export function adviceFrom(move: Move, { took, steps }: Turn): Advice {
  if (move.type === "draw") return { type: took === null ? "draw" : "undo" };
  const made =
    move.take === (took !== null) && JSON.stringify(move.steps) === JSON.stringify(steps);
  return made ? { type: "discard", tile: move.discard } : { type: "follow", move };
}
