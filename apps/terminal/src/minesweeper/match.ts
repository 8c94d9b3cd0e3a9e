import { type Result, unwrap } from "@pegbox/core";
import { type Minesweeper, minesweeper } from "@pegbox/core/minesweeper";
import type { Save, Sitting, Thinker } from "@pegbox/play";
import {
  lastChoice,
  type MinesweeperJobs,
  matchOn,
  minesweeperKit,
  newMinesweeperMatch,
} from "@pegbox/play/minesweeper";
import { reject } from "../frame/exit.ts";
import type { Opening } from "../frame/game.ts";
import type { House } from "../frame/house.ts";
import { findOrStart, type Opened, takeSeat } from "../frame/match.ts";
import { createWorkerThinker } from "../frame/workers.ts";
import { readBoard } from "./boardFile.ts";
import { type MinesweeperFlags, rulesOf } from "./flags.ts";

/** One worker serves game after game, so that a restart never waits for another to start. */
export const thinker: Thinker<MinesweeperJobs> = createWorkerThinker("minesweeper-worker");

export async function openMatch(house: House, opening: Opening): Promise<Sitting<Minesweeper>> {
  const opened = await findOrStart(house, minesweeper, opening, {
    asked: async (flags) => unwrap(await matchOf(house, flags)),
    async usual() {
      const rules = await lastChoice.recall(house.store);
      return unwrap(await newMinesweeperMatch(rules, thinker, house.nextSeed()));
    },
  });
  return seat(house, opened);
}

async function matchOf(house: House, flags: MinesweeperFlags): Promise<Result<Save<Minesweeper>>> {
  if (flags.board === undefined) {
    return newMinesweeperMatch(rulesOf(flags), thinker, house.nextSeed());
  }
  const { level, size, width, height, mines, firstClick, guess } = flags;
  if ((level ?? size ?? width ?? height ?? mines ?? firstClick) !== undefined || guess === false) {
    reject("--board gives the whole board, and takes no other board flag.");
  }
  return matchOn(unwrap(await readBoard(flags.board)));
}

export function seat(house: House, opened: Opened<Minesweeper>): Sitting<Minesweeper> {
  return takeSeat(house, minesweeperKit, opened, { thinker });
}
