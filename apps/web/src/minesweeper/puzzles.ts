import { minesweeperChallenger, minesweeperDaily } from "@pegbox/play/minesweeper/journal";
import { puzzlesOf } from "../journal/puzzles.tsx";
import { thinker } from "./thinker.ts";

export const { openPuzzle, Ribbon } = puzzlesOf(minesweeperDaily, minesweeperChallenger, thinker);
