import type { Grade } from "@pegbox/ai/minesweeper/review";
import type { Minesweeper } from "@pegbox/core/minesweeper";
import type { Commentator } from "../../../frame/history/commentator.ts";
import type { MinesweeperJobs } from "../jobs/index.ts";
import { commentOn, describeStep } from "../review/comments.ts";
import { minesweeperHistory } from "./historyAdapter.ts";
import { ownRace, raceHistory } from "./race.ts";

export const minesweeperCommentator: Commentator<Minesweeper, MinesweeperJobs> = {
  adapter: minesweeperHistory,
  variants: [{ adapter: raceHistory, convert: ownRace }],
  followsMover: false,
  describe: (_before, _made, { view }) => describeStep(view),
  comment: ({ before, move }, runner, options) =>
    move.type === "reveal" || move.type === "chord" || move.type === "flag"
      ? runner
          .run("grade", { view: before, move }, options)
          .then((grade) => commentOn(grade as Grade, move.cell))
      : null,
};
