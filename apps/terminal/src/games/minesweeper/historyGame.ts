import { ok } from "@pegbox/core";
import type { Minesweeper } from "@pegbox/core/minesweeper";
import { lastChoice, type MinesweeperJobs } from "@pegbox/play/games/minesweeper";
import {
  type BoardPuzzle,
  checkChallengeSize,
  minesweeperCodec,
  minesweeperDaily,
  openMinesweeperReplay,
} from "@pegbox/play/games/minesweeper/history";
import type { PuzzleGame } from "../../features/history/historyGame.ts";
import { readBoard } from "./boardFile.ts";
import { type MinesweeperFlags, rulesOf } from "./flags.ts";
import { runner, seat } from "./match.ts";
import { playInLines, summarise } from "./plain/lineMode.ts";

export const historyGame: PuzzleGame<Minesweeper, MinesweeperJobs, BoardPuzzle> = {
  createJobRunner: () => runner,
  openReplay: openMinesweeperReplay,
  daily: minesweeperDaily,
  codec: minesweeperCodec,
  async puzzleOf(app, _words, flags: MinesweeperFlags | null) {
    const rules = flags ? rulesOf(flags) : await lastChoice.recall(app.store);
    const fits = checkChallengeSize(rules);
    if (!fits.ok) return fits;
    const file = flags?.board;
    const layout = await (file === undefined
      ? runner.run("generate", { rules, seed: app.nextSeed() })
      : readBoard(file));
    return layout.ok ? ok({ layout: layout.value, noGuess: rules.noGuess && !file }) : layout;
  },
  seat: (app, save) => ({ handle: seat(app, { save }), runner }),
  playLineMode: async (handle, _runner, io) => {
    await playInLines(handle, io);
    return summarise(handle.snapshot());
  },
  loadReplayView: () => import("./screen/History.tsx"),
  loadPuzzle: async () => (await import("./screen/History.tsx")).Puzzle,
};
