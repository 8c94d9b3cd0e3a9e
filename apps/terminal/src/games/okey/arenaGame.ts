import { deriveSeed, unwrap } from "@pegbox/core";
import { BOTS, LIMITS, makeRules, type Okey, okey } from "@pegbox/core/okey";
import { t } from "@pegbox/messages/okey-arena";
import { type OkeyJobs, okeyRuntime } from "@pegbox/play/games/okey";
import { type ArenaGame, botsOf } from "../../frame/arena/arenaGame.ts";
import { createWorkerRunner } from "../../frame/workers.ts";
import { rulesAsked } from "./flags.ts";

export const arenaGame: ArenaGame<Okey, OkeyJobs> = {
  game: okey,
  bots: Object.fromEntries(BOTS.map((bot) => [bot, bot])),
  usualBots: BOTS,
  standIn: "medium",
  createJobRunner: () => createWorkerRunner("okey-worker"),
  contest({ flags, seed, entrants }) {
    const { least, most } = LIMITS.players;
    const players = entrants < least ? most : Math.min(entrants, most);
    return {
      rules: unwrap(makeRules({ players, ...rulesAsked(flags) })),
      seating: { type: "table" },
      measure: { type: "share", heading: t.handsWon() },
      // The rules end every hand.
      mostMoves: Number.POSITIVE_INFINITY,
      deal: async (index) => ({ setup: { seed: deriveSeed(seed, "hand", index) } }),
      seatBot: botsOf(okeyRuntime),
      endsEarly: ({ results }) => results.length > 0,
      score: ({ results }, seat) => Number(results[0]?.win?.seat === seat),
    };
  },
};
