import type { Minesweeper } from "@pegbox/core/minesweeper";
import type { MinesweeperJobs } from "@pegbox/play/games/minesweeper";
import { minesweeperCodec, minesweeperDaily } from "@pegbox/play/games/minesweeper/history";
import type { GameContests } from "../../frame/contests.ts";
import { runner } from "./jobRunner.ts";

export const contests: GameContests<Minesweeper, MinesweeperJobs> = {
  daily: minesweeperDaily,
  codec: minesweeperCodec,
  runner,
};
