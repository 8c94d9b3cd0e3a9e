import { mastermindChallenger, mastermindDaily } from "@pegbox/play/mastermind/journal";
import { puzzlesOf } from "../journal/puzzles.tsx";
import { thinker } from "./thinker.ts";

export const { openPuzzle, Ribbon } = puzzlesOf(mastermindDaily, mastermindChallenger, thinker);
