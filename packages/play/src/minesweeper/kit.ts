import { type Minesweeper, type Move, minesweeper, type View } from "@pegbox/core/minesweeper";
import type { Kit } from "../kit.ts";
import type { Thinker } from "../thinker.ts";
import type { MinesweeperJobs } from "./jobs/index.ts";

/** A person's pace. */
export const BOT_MOVE_MS = 1000;

export const minesweeperKit: Kit<Minesweeper, MinesweeperJobs> = {
  game: minesweeper,
  pace: () => BOT_MOVE_MS,
  botMove: ({ view, signal }, thinker) => solverMove(view, thinker, signal),
};

/** The autoplayer's next reveal. A bot has no use for flags, and a move on each would only slow it. */
export async function solverMove(
  view: View,
  thinker: Thinker<MinesweeperJobs>,
  signal: AbortSignal,
): Promise<Move> {
  const moves = await thinker.run("nextMoves", view, { signal });
  const move = moves.find(({ type }) => type !== "flag") ?? { type: "resign" };
  return { ...move, clock: view.revealed === 0 ? 0 : view.clock + BOT_MOVE_MS };
}
