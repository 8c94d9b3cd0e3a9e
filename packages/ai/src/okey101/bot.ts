import { createRandom } from "@pegbox/core";
import type { Bot } from "@pegbox/core/okey";
import type { Move, View } from "@pegbox/core/okey101";
import { easyMove } from "./easy.ts";
import { hardMove } from "./hard.ts";
import { mediumMove } from "./medium.ts";

interface Request {
  /** That of the seat to move. */
  readonly view: View;
  readonly bot: Bot;
  /** The bot's own, and new each move. */
  readonly seed: string;
}

/** The move of the seat whose view this is, at the level `bot`. */
export function botMove({ view, bot, seed }: Request): Move {
  if (bot === "hard") return hardMove(view);
  return (bot === "easy" ? easyMove : mediumMove)(view, createRandom(seed));
}
