import { type Minesweeper, type Move, minesweeper, type View } from "@pegbox/core/minesweeper";
import type { JobRunner } from "../../frame/jobRunner.ts";
import type { GameRuntime } from "../../frame/runtime.ts";
import type { MinesweeperJobs } from "./jobs/index.ts";

/** A person's pace. */
export const BOT_MOVE_MS = 1000;

export const minesweeperRuntime: GameRuntime<Minesweeper, MinesweeperJobs> = {
  game: minesweeper,
  pace: () => BOT_MOVE_MS,
  botMove: ({ view, signal }, runner) => solverMove(view, runner, signal),
  loadJudge: ({ strict }, { type }) =>
    strict && type !== "resign"
      ? import("@pegbox/core/minesweeper/strict").then(({ judge }) => judge)
      : null,
};

/** The autoplayer's next reveal. A bot has no use for flags, and a move on each would only slow it. */
export async function solverMove(
  view: View,
  runner: JobRunner<MinesweeperJobs>,
  signal: AbortSignal,
): Promise<Move> {
  const moves = await runner.run("nextMoves", view, { signal });
  const move = moves.find(({ type }) => type !== "flag") ?? { type: "resign" };
  return { ...move, clock: view.revealed === 0 ? 0 : view.clock + BOT_MOVE_MS };
}
