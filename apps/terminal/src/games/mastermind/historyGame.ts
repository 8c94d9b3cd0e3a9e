import { createRandom, ok } from "@pegbox/core";
import { type Mastermind, randomCode } from "@pegbox/core/mastermind";
import { lastChoice, type MastermindJobs } from "@pegbox/play/games/mastermind";
import {
  type CodePuzzle,
  mastermindCodec,
  mastermindDaily,
  openMastermindReplay,
} from "@pegbox/play/games/mastermind/history";
import type { PuzzleGame } from "../../features/history/historyGame.ts";
import { reject } from "../../frame/exit.ts";
import { rulesOf } from "./flags.ts";
import { createMastermindRunner, seat } from "./match.ts";
import { playInLines } from "./plain/lineMode.ts";

export const historyGame: PuzzleGame<Mastermind, MastermindJobs, CodePuzzle> = {
  createJobRunner: createMastermindRunner,
  openReplay: openMastermindReplay,
  daily: mastermindDaily,
  codec: mastermindCodec,
  async puzzleOf(app, words, flags) {
    const rules = flags ? rulesOf(flags) : (await lastChoice.recall(app.store)).rules;
    if (flags && rules.games > 1) reject("A challenge is a single game, so leave out --games.");
    return ok({ rules, code: words || randomCode(rules, createRandom(app.nextSeed())) });
  },
  seat: (app, save) => seat(app, { save }, { pace: 0 }),
  playLineMode: (handle, runner, io) =>
    playInLines({ handle, runner, ownFeedback: false, close: handle.close }, io),
  loadReplayView: () => import("./screen/History.tsx"),
  loadPuzzle: async () => (await import("./screen/History.tsx")).Puzzle,
};
