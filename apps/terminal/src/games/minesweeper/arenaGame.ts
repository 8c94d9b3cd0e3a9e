import { deriveSeed, unwrap } from "@pegbox/core";
import { isHidden, type Minesweeper, type Move } from "@pegbox/core/minesweeper";
import { judge, judgedMinesweeper } from "@pegbox/core/minesweeper/strict";
import { t } from "@pegbox/messages/minesweeper-arena";
import type { JobRunner } from "@pegbox/play";
import type { MinesweeperJobs } from "@pegbox/play/games/minesweeper";
import type { ArenaGame, BotMover } from "../../frame/arena/arenaGame.ts";
import { createWorkerRunner } from "../../frame/workers.ts";
import { rulesOf } from "./flags.ts";

/** Room to mark, unmark and reveal every cell, but not to do so for ever. */
const MOVES_PER_CELL = 4;

export const arenaGame: ArenaGame<Minesweeper, MinesweeperJobs> = {
  game: judgedMinesweeper,
  recorded: judge,
  bots: { solver: "solver" },
  usualBots: ["solver"],
  standIn: "solver",
  createJobRunner: () => createWorkerRunner("minesweeper-worker"),
  contest({ flags, seed }) {
    const rules = rulesOf(flags);
    return {
      rules,
      seating: { type: "alone", seat: 0, resign: { type: "resign" } },
      measure: { type: "share", heading: t.boardsWon() },
      mostMoves: MOVES_PER_CELL * rules.width * rules.height,
      async deal(index, runner) {
        // The boards of `autoplay` under the same seed.
        const own = deriveSeed(seed, "game", index);
        if (!rules.noGuess) return { setup: { seed: own } };
        const layout = unwrap(await runner.run("generate", { rules, seed: own }));
        return { setup: { seed: own, layout } };
      },
      seatBot: (_, runner) => solver(runner),
      score: ({ ending }) => Number(ending?.outcome === "won"),
    };
  },
};

/** Reveals all the cells that it has proved safe before it thinks again. */
function solver(runner: JobRunner<MinesweeperJobs>): BotMover<Minesweeper> {
  let planned: Move[] = [];
  return {
    async move(view) {
      const isDue = (move: Move): boolean =>
        move.type === "reveal" && isHidden(view.rows[move.cell[0]]?.[move.cell[1]]);
      planned = planned.filter(isDue);
      if (planned.length === 0) planned = (await runner.run("nextMoves", view)).filter(isDue);
      return planned.shift() ?? { type: "resign" };
    },
  };
}
