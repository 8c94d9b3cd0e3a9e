import type { Tile } from "./tile.ts";

export type Move =
  /** Takes the stock's top tile. With the stock empty, it passes, and the hand ends unscored. */
  | { readonly type: "draw" }
  /** Takes the previous player's latest discard. */
  | { readonly type: "take" }
  /** Shows the indicator's twin, on one's first turn and before anything else. */
  | { readonly type: "show" }
  | { readonly type: "discard"; readonly tile: Tile }
  /** Puts the 15th tile in the middle. */
  | { readonly type: "finish"; readonly tile: Tile };

/** The levels of computer player, weakest first. */
export const BOTS = ["easy", "medium", "hard"] as const;

export type Bot = (typeof BOTS)[number];
