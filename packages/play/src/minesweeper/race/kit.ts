import type { Result } from "@pegbox/core";
import type { Setup } from "@pegbox/core/minesweeper";
import {
  boardRules,
  type MinesweeperRace,
  minesweeperRace,
  type RaceRules,
} from "@pegbox/core/minesweeper/race";
import type { Kit } from "../../kit.ts";
import type { Thinker } from "../../thinker.ts";
import type { MinesweeperJobs } from "../jobs/index.ts";
import { BOT_MOVE_MS, solverMove } from "../kit.ts";
import { makeSetup } from "../match.ts";

export const raceKit: Kit<MinesweeperRace, MinesweeperJobs> = {
  game: minesweeperRace,
  pace: () => BOT_MOVE_MS,
  async botMove({ view: { own }, signal }, thinker) {
    if (own === null) throw new Error("A spectator has no board to play");
    return solverMove(own, thinker, signal);
  },
};

/** Refuses rules for which no no-guess board is found. */
export function makeRaceSetup(
  rules: RaceRules,
  seed: string,
  thinker: Thinker<MinesweeperJobs>,
): Promise<Result<Setup>> {
  return makeSetup(boardRules(rules), thinker, seed);
}
