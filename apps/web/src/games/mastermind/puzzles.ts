import { mastermindCodec, mastermindDaily } from "@pegbox/play/games/mastermind/history";
import { puzzlesOf } from "../../features/history/puzzles.tsx";
import { runner } from "./jobRunner.ts";

export const { openPuzzle, Ribbon } = puzzlesOf(mastermindDaily, mastermindCodec, runner);
