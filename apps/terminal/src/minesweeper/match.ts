import { type Result, unwrap } from "@pegbox/core";
import { type Minesweeper, minesweeper } from "@pegbox/core/minesweeper";
import { findOpen, type LocalSitting, type Save, sitDown, type Thinker } from "@pegbox/play";
import {
  lastChoice,
  type MinesweeperJobs,
  matchOn,
  minesweeperKit,
  newMinesweeperMatch,
} from "@pegbox/play/minesweeper";
import { beforeLeaving, reject } from "../frame/exit.ts";
import type { Opening } from "../frame/game.ts";
import type { House } from "../frame/house.ts";
import { createWorkerThinker } from "../frame/workers.ts";
import { readBoard } from "./boardFile.ts";
import { type MinesweeperFlags, rulesOf } from "./flags.ts";

/** One worker serves game after game, so that a restart never waits for another to start. */
export const thinker: Thinker<MinesweeperJobs> = createWorkerThinker("minesweeper-worker");

export async function openMatch(
  house: House,
  opening: Opening,
): Promise<LocalSitting<Minesweeper>> {
  if (opening.type === "flags") return seat(house, unwrap(await matchOf(house, opening.flags)));
  const found = opening.type === "usual" ? undefined : await findOpen(house.store, minesweeper);
  if (found?.save) return seat(house, found.save, found.warning);
  if (opening.type === "resume") reject(found?.warning ?? "There is no unfinished game to resume.");
  const rules = await lastChoice.recall(house.store);
  const save = unwrap(await newMinesweeperMatch(rules, thinker, house.nextSeed()));
  return seat(house, save, found?.warning);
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

/** The sitting is saved on every way out of the program, until it is closed. */
export function seat(
  { store }: House,
  save: Save<Minesweeper>,
  warning?: string | null,
): LocalSitting<Minesweeper> {
  const sitting = sitDown(minesweeperKit, { store, thinker }, save, warning);
  const callOff = beforeLeaving(sitting.close);
  return { ...sitting, close: () => sitting.close().then(callOff) };
}
