import { createRandom } from "@pegbox/core";
import type { Bot, Move, View } from "@pegbox/core/okey";
import { easyMove } from "./easy.ts";
import { hardMove } from "./hard.ts";
import { mediumMove } from "./medium.ts";
import { positionOf } from "./position.ts";

interface Turn {
  /** That of the seat to move. */
  readonly view: View;
  readonly bot: Bot;
  /** The bot's own, and new each move. */
  readonly seed: string;
}

/** The move of the seat whose view this is, at the level `bot`. */
export function botMove({ view, bot, seed }: Turn): Move {
  const forced = forcedMove(view);
  if (forced !== null) return forced;
  if (bot === "hard") return hardMove(positionOf(view));
  return (bot === "easy" ? easyMove : mediumMove)(view, createRandom(seed));
}

/** Showing the twin costs nothing, and with the stock empty there is nothing to weigh. */
export function forcedMove(view: View): Move | null {
  if (view.mayShow) return { type: "show" };
  if (view.step === "draw" && view.stock === 0) return { type: view.mayTake ? "take" : "draw" };
  return null;
}
