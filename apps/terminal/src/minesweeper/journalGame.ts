import { ok } from "@pegbox/core";
import type { Minesweeper } from "@pegbox/core/minesweeper";
import { lastChoice, type MinesweeperJobs } from "@pegbox/play/minesweeper";
import {
  type BoardPuzzle,
  checkChallengeSize,
  minesweeperChallenger,
  minesweeperDaily,
  openMinesweeperReplay,
} from "@pegbox/play/minesweeper/journal";
import type { PuzzleGame } from "../journal/journalGame.ts";
import { readBoard } from "./boardFile.ts";
import { type MinesweeperFlags, rulesOf } from "./flags.ts";
import { seat, thinker } from "./match.ts";
import { playInLines, summarise } from "./plain/lineMode.ts";

export const journalGame: PuzzleGame<Minesweeper, MinesweeperJobs, BoardPuzzle> = {
  createThinker: () => thinker,
  openReplay: openMinesweeperReplay,
  daily: minesweeperDaily,
  challenger: minesweeperChallenger,
  async puzzleOf(house, _words, flags: MinesweeperFlags | null) {
    const rules = flags ? rulesOf(flags) : await lastChoice.recall(house.store);
    const fits = checkChallengeSize(rules);
    if (!fits.ok) return fits;
    const file = flags?.board;
    const layout = await (file === undefined
      ? thinker.run("generate", { rules, seed: house.nextSeed() })
      : readBoard(file));
    return layout.ok ? ok({ layout: layout.value, noGuess: rules.noGuess && !file }) : layout;
  },
  seat: (house, save) => ({ sitting: seat(house, { save }), thinker }),
  converse: async (sitting, _thinker, talk) => {
    await playInLines(sitting, talk);
    return summarise(sitting.snapshot());
  },
  loadStills: () => import("./screen/Journal.tsx"),
  loadPuzzle: async () => (await import("./screen/Journal.tsx")).Puzzle,
};
