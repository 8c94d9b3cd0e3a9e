import { createRandom, deriveSeed, unwrap } from "@pegbox/core";
import {
  allCodes,
  type Code,
  codeCount,
  formatRow,
  type Mastermind,
  type Move,
  mastermind,
  type Rules,
  randomCode,
  STRATEGIES,
} from "@pegbox/core/mastermind";
import { checkStrategy } from "@pegbox/core/mastermind/reach";
import { m, t } from "@pegbox/messages/mastermind-arena";
import { mastermindRuntime } from "@pegbox/play/games/mastermind";
import type { MastermindJobs } from "@pegbox/play/games/mastermind/jobs";
import { type ArenaGame, botsOf, type Contest } from "../../frame/arena/arenaGame.ts";
import { reject } from "../../frame/exit.ts";
import { type MastermindFlags, rulesOf } from "./flags.ts";
import { createMastermindRunner } from "./match.ts";

const [SETTER, BREAKER] = [0, 1];
const MOST_CODES = 1_000_000;
const MOST_REMEMBERED = 200_000;

export const arenaGame: ArenaGame<Mastermind, MastermindJobs> = {
  game: mastermind,
  bots: {
    ...Object.fromEntries(STRATEGIES.map((breaker) => [breaker, { setter: "fair", breaker }])),
    knuth: { setter: "fair", breaker: "minimax" },
  },
  usualBots: ["best", "random"],
  standIn: { setter: "fair", breaker: "best" },
  createJobRunner: createMastermindRunner,
  contest({ flags, seed, bots }) {
    const given: MastermindFlags & { readonly all?: boolean } = flags;
    const rules = rulesOf(given);
    for (const { breaker } of bots) unwrap(checkStrategy(rules, breaker));
    const codes = given.all ? everyCode(rules, seed) : undefined;
    return {
      rules,
      seating: { type: "alone", seat: BREAKER, resign: { type: "resign" } },
      measure: { type: "cost", heading: t.meanGuesses(), least: 1, most: rules.turns + 1 },
      games: codes?.length,
      mostMoves: rules.turns,
      async deal(index) {
        const own = deriveSeed(seed, "game", index);
        const code = codes?.[index] ?? randomCode(rules, createRandom(deriveSeed(own, "code")));
        return { setup: { seed: own }, opening: [{ seat: SETTER, move: { type: "set", code } }] };
      },
      seatBot: steadyBreakers(seed),
      score: (state) => mastermind.view(state, BREAKER).scores[SETTER] ?? 0,
    };
  },
};

/** Shuffled, so that one code says nothing of the next. */
function everyCode(rules: Rules, seed: string): Code[] {
  const codes = codeCount(rules);
  if (codes > MOST_CODES) reject(m.tooManyCodes({ codes, most: MOST_CODES }));
  return createRandom(deriveSeed(seed, "codes")).shuffled(allCodes(rules));
}

/**
 * A strategy draws the same lots in every game of a run. It then plays one tree, so that its mean
 * over all codes is exact, and no position is solved twice. Only `random` draws afresh.
 */
function steadyBreakers(seed: string): Contest<Mastermind, MastermindJobs>["seatBot"] {
  const known = new Map<string, Promise<Move>>();
  return (bot, runner) => {
    const breaker = botsOf(mastermindRuntime)(bot, runner);
    if (bot.breaker === "random") return breaker;
    return {
      move(view) {
        const { rows } = view.round;
        const position = [bot.breaker, ...rows.map(formatRow)].join(" ");
        const move =
          known.get(position) ?? breaker.move(view, deriveSeed(seed, "breaker", rows.length));
        if (known.size < MOST_REMEMBERED) known.set(position, move);
        return move;
      },
    };
  };
}
