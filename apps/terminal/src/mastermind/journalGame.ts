import { createRandom, ok } from "@pegbox/core";
import { type Mastermind, randomCode } from "@pegbox/core/mastermind";
import { lastChoice, type MastermindJobs } from "@pegbox/play/mastermind";
import {
  type CodePuzzle,
  mastermindChallenger,
  mastermindDaily,
  openMastermindReplay,
} from "@pegbox/play/mastermind/journal";
import { reject } from "../frame/exit.ts";
import type { PuzzleGame } from "../journal/journalGame.ts";
import { rulesOf } from "./flags.ts";
import { createMastermindThinker, seat } from "./match.ts";
import { playInLines } from "./plain/lineMode.ts";

export const journalGame: PuzzleGame<Mastermind, MastermindJobs, CodePuzzle> = {
  createThinker: createMastermindThinker,
  openReplay: openMastermindReplay,
  daily: mastermindDaily,
  challenger: mastermindChallenger,
  async puzzleOf(house, words, flags) {
    const rules = flags ? rulesOf(flags) : (await lastChoice.recall(house.store)).rules;
    if (flags && rules.games > 1) reject("A challenge is a single game, so leave out --games.");
    return ok({ rules, code: words || randomCode(rules, createRandom(house.nextSeed())) });
  },
  seat: (house, save) => seat(house, { save }, { pace: 0 }),
  converse: (sitting, thinker, talk) =>
    playInLines({ sitting, thinker, ownFeedback: false, close: sitting.close }, talk),
  loadStills: () => import("./screen/Journal.tsx"),
  loadPuzzle: async () => (await import("./screen/Journal.tsx")).Puzzle,
};
