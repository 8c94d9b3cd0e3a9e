import type { Mastermind } from "@pegbox/core/mastermind";
import type { MastermindJobs } from "@pegbox/play/games/mastermind";
import { mastermindCodec, mastermindDaily } from "@pegbox/play/games/mastermind/history";
import type { GamePuzzles } from "../../frame/puzzles.ts";
import { runner } from "./jobRunner.ts";

export const puzzles: GamePuzzles<Mastermind, MastermindJobs> = {
  daily: mastermindDaily,
  codec: mastermindCodec,
  runner,
};
