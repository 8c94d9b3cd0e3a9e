import { ok, refuse } from "@pegbox/core";
import type { Minesweeper } from "@pegbox/core/minesweeper";
import { t } from "@pegbox/messages/minesweeper-entry";
import { m } from "@pegbox/messages/minesweeper-options";
import { lastChoice, type MinesweeperJobs, ruleFacts } from "@pegbox/play/games/minesweeper";
import {
  type BoardContest,
  checkChallengeSize,
  minesweeperCodec,
  minesweeperCommentator,
  minesweeperDaily,
} from "@pegbox/play/games/minesweeper/history";
import type { ContestGame } from "../../frame/historyGame.ts";
import { readBoard } from "./boardFile.ts";
import { type MinesweeperFlags, rulesOf } from "./flags.ts";
import { runner, seat } from "./match.ts";
import { playInLines, summarise } from "./plain/lineMode.ts";

export const historyGame: ContestGame<Minesweeper, MinesweeperJobs, BoardContest> = {
  createJobRunner: () => runner,
  commentator: minesweeperCommentator,
  daily: minesweeperDaily,
  codec: minesweeperCodec,
  offerChallenge: async (store) => ({
    label: t.dealBoard(),
    about: t.challengeRules({
      facts: ruleFacts({ ...(await lastChoice.recall(store)), strict: false }),
    }),
  }),
  async contestOf(app, _words, flags: MinesweeperFlags | null) {
    if (flags?.strict) return refuse("strict", m.strictShared());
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
  loadContest: async () => (await import("./screen/History.tsx")).Contest,
};
