import { ok, refuse } from "@pegbox/core";
import { codeCount, mastermind } from "@pegbox/core/mastermind";
import { mastermindRuntime } from "@pegbox/play/games/mastermind";
import { type HostedGame, host, withDefaults } from "../../hosted.ts";
import { timeOut } from "./timeOut.ts";

const MOST_GAMES = 20;
/** The original game has this many codes. Beyond these, a guess can take seconds. */
const MOST_QUICK = { codes: 1680, pegs: 5 };

export const hostedMastermind: HostedGame = host({
  runtime: mastermindRuntime,
  turns: { timeOut, endsTurn: () => true, results: ({ finished }) => finished.length },
  rulesFor(asked, seats = 2) {
    if (seats !== 2) return refuse("seats", "A Mastermind table has 2 seats.");
    const rules = mastermind.read.rules(withDefaults(asked, { games: 2 }, "preset"));
    return rules.ok && rules.value.games > MOST_GAMES
      ? refuse("too-large", `A match at a table has at most ${MOST_GAMES} games.`)
      : rules;
  },
  isSlow: (rules) => codeCount(rules) > MOST_QUICK.codes || rules.pegs > MOST_QUICK.pegs,
  bot: { setter: "fair", breaker: "best" },
  readBot(data) {
    const bot = mastermind.read.bot(data);
    const quick =
      bot.ok && bot.value.setter !== "devil" && ["best", "random"].includes(bot.value.breaker);
    return quick
      ? bot
      : refuse("bot", "A bot at a table sets fair or cunning, and breaks best or random.");
  },
  permits: (move) =>
    move.type === "keep"
      ? refuse("honour", "At a table the code must be set, so that it can be scored.")
      : ok(null),
});
