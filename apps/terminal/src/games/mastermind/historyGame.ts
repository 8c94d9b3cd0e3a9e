import { createRandom, ok } from "@pegbox/core";
import { type Mastermind, palette, randomCode } from "@pegbox/core/mastermind";
import { m, t } from "@pegbox/messages/mastermind-entry";
import { lastChoice, type MastermindJobs, ruleFacts } from "@pegbox/play/games/mastermind";
import {
  type CodeContest,
  mastermindCodec,
  mastermindCommentator,
  mastermindDaily,
  practiceFrom,
} from "@pegbox/play/games/mastermind/history";
import { reject } from "../../frame/exit.ts";
import type { ContestGame } from "../../frame/historyGame.ts";
import { rulesOf } from "./flags.ts";
import { createMastermindRunner, seat } from "./match.ts";
import { playInLines } from "./plain/lineMode.ts";
import { speakNotation } from "./plain/speech.ts";

export const historyGame: ContestGame<Mastermind, MastermindJobs, CodeContest> = {
  createJobRunner: createMastermindRunner,
  commentator: mastermindCommentator,
  daily: mastermindDaily,
  codec: mastermindCodec,
  async offerChallenge(store) {
    const { rules } = await lastChoice.recall(store);
    return {
      label: t.setCode(),
      about: t.challengeRules({ facts: ruleFacts(rules) }),
      question: t.typeCode({ pegs: rules.pegs, colours: [...palette(rules)].join(" ") }),
    };
  },
  async contestOf(app, words, flags) {
    const rules = flags ? rulesOf(flags) : (await lastChoice.recall(app.store)).rules;
    if (flags && rules.games > 1) reject(m.challengeIsOneGame());
    return ok({ rules, code: words || randomCode(rules, createRandom(app.nextSeed())) });
  },
  seat: (app, save) => seat(app, { save }, { pace: 0 }),
  playLineMode: (handle, runner, io) =>
    playInLines({ handle, runner, ownFeedback: false, close: handle.close }, io),
  speakWords: speakNotation,
  async practise(app, id) {
    const runner = createMastermindRunner();
    const save = await practiceFrom(app.store, runner, id).finally(runner.close);
    if (!save.ok) return save;
    return ok(
      await (await import("./screen/screens.tsx")).practicePage(app, async () => save.value),
    );
  },
  loadReplayView: () => import("./screen/History.tsx"),
  loadContest: async () => (await import("./screen/History.tsx")).Contest,
};
