import type { Result } from "@pegbox/core";
import type { Setup } from "@pegbox/core/minesweeper";
import {
  boardRules,
  type MinesweeperRace,
  minesweeperRace,
  type RaceRules,
} from "@pegbox/core/minesweeper/race";
import type { JobRunner } from "../../../frame/jobRunner.ts";
import type { GameRuntime } from "../../../frame/runtime.ts";
import type { MinesweeperJobs } from "../jobs/index.ts";
import { makeSetup } from "../match.ts";
import { BOT_MOVE_MS, solverMove } from "../runtime.ts";

export const raceRuntime: GameRuntime<MinesweeperRace, MinesweeperJobs> = {
  game: minesweeperRace,
  pace: () => BOT_MOVE_MS,
  async botMove({ view: { own }, signal }, runner) {
    if (own === null) throw new Error("A spectator has no board to play");
    return solverMove(own, runner, signal);
  },
};

/** Refuses rules for which no no-guess board is found. */
export function makeRaceSetup(
  rules: RaceRules,
  seed: string,
  runner: JobRunner<MinesweeperJobs>,
): Promise<Result<Setup>> {
  return makeSetup(boardRules(rules), runner, seed);
}
