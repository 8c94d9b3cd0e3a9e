import { ok, refuse } from "@pegbox/core";
import { codeCount, mastermind } from "@pegbox/core/mastermind";
import { m } from "@pegbox/messages/mastermind-hosted";
import { mastermindRuntime } from "@pegbox/play/games/mastermind";
import { defineHostedGame, type HostedGame, withDefaults } from "../../hosted.ts";
import { timeOut } from "./timeOut.ts";

const MOST_GAMES = 20;
/** The original game has this many codes. Beyond these, a guess can take seconds. */
const MOST_QUICK = { codes: 1680, pegs: 5 };

export const hostedMastermind: HostedGame = defineHostedGame({
  runtime: mastermindRuntime,
  loadJobs: async () => (await import("@pegbox/play/games/mastermind/jobs")).mastermindJobs,
  turns: { timeOut, endsTurn: () => true, results: ({ finished }) => finished.length },
  rulesFor(asked, seats = 2) {
    if (seats !== 2) return refuse("seats", m.twoSeats());
    const rules = mastermind.read.rules(withDefaults(asked, { games: 2 }, "preset"));
    return rules.ok && rules.value.games > MOST_GAMES
      ? refuse("too-large", m.tooManyGames({ most: MOST_GAMES }))
      : rules;
  },
  isSlow: (rules) => codeCount(rules) > MOST_QUICK.codes || rules.pegs > MOST_QUICK.pegs,
  bot: { setter: "fair", breaker: "best" },
  readBot(data) {
    const bot = mastermind.read.bot(data);
    const quick =
      bot.ok && bot.value.setter !== "devil" && ["best", "random"].includes(bot.value.breaker);
    return quick ? bot : refuse("bot", m.slowBot());
  },
  permits: (move) => (move.type === "keep" ? refuse("honour", m.mustSet()) : ok(null)),
});
