import { minesweeperCodec, minesweeperDaily } from "@pegbox/play/games/minesweeper/history";
import { puzzlesOf } from "../../features/history/puzzles.tsx";
import { runner } from "./jobRunner.ts";

export const { openPuzzle, Ribbon } = puzzlesOf(minesweeperDaily, minesweeperCodec, runner);
