import { deriveSeed, unwrap } from "@pegbox/core";
import { BOTS } from "@pegbox/core/okey";
import { makeRules, type Okey101, okey101 } from "@pegbox/core/okey101";
import { t } from "@pegbox/messages/okey101-commands";
import { type Okey101Jobs, okey101Runtime } from "@pegbox/play/games/okey101";
import { type ArenaGame, botsOf } from "../../frame/arena/arenaGame.ts";
import { createWorkerRunner } from "../../frame/workers.ts";
import { rulesAsked } from "./flags.ts";

export const arenaGame: ArenaGame<Okey101, Okey101Jobs> = {
  game: okey101,
  bots: Object.fromEntries(BOTS.map((bot) => [bot, bot])),
  usualBots: BOTS,
  standIn: "medium",
  createJobRunner: () => createWorkerRunner("okey101-worker"),
  contest: ({ flags, seed }) => ({
    rules: unwrap(makeRules(rulesAsked(flags))),
    seating: { type: "table" },
    measure: { type: "share", heading: t.matchesWon() },
    // The rules end every hand.
    mostMoves: Number.POSITIVE_INFINITY,
    deal: async (index) => ({ setup: { seed: deriveSeed(seed, "match", index) } }),
    seatBot(bot, runner) {
      const { move } = botsOf(okey101Runtime)(bot, runner);
      // No bot reads the finished hands, and copying them to its thread takes longer than its move.
      return { move: (view, botSeed) => move({ ...view, results: [] }, botSeed) };
    },
    score(state, seat) {
      const status = okey101.status(state);
      return Number(status.over && status.winners.includes(seat));
    },
  }),
};
