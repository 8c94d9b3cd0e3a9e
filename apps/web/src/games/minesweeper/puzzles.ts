import type { Minesweeper } from "@pegbox/core/minesweeper";
import type { MinesweeperJobs } from "@pegbox/play/games/minesweeper";
import { minesweeperCodec, minesweeperDaily } from "@pegbox/play/games/minesweeper/history";
import type { GamePuzzles } from "../../frame/puzzles.ts";
import { runner } from "./jobRunner.ts";

export const puzzles: GamePuzzles<Minesweeper, MinesweeperJobs> = {
  daily: minesweeperDaily,
  codec: minesweeperCodec,
  runner,
};
