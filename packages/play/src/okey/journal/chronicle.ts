import { plural } from "@pegbox/core";
import { type Okey, okey } from "@pegbox/core/okey";
import { type Chronicle, outcomeFor } from "../../journal/chronicle.ts";
import { sum } from "../../journal/statistics/chart.ts";

/** Counts of hands, and what the keeper made of them. */
export interface OkeyFacts {
  readonly hands: number;
  readonly won: number;
  /** Hands that nobody won. */
  readonly unscored: number;
  /** The keeper's wins with seven pairs, and by discarding the okey. A win may be both. */
  readonly pairs: number;
  readonly withOkey: number;
  /** The safes that the keeper opened, and the chips in them. */
  readonly safes: number;
  readonly chips: number;
}

const VERBS = { won: "Won", drawn: "Shared the win", lost: "Lost", "gave-up": "Gave up" };

export const okeyChronicle: Chronicle<Okey, OkeyFacts> = {
  game: okey,
  family: "okey",
  account(scene, keeper) {
    const { rules, results, hand } = scene.view;
    const wins = results.flatMap(({ win }) => (win !== null && win.seat === keeper ? win : []));
    const outcome = outcomeFor(scene, keeper);
    const ending = `${outcome ? VERBS[outcome] : "Ended"} after ${plural(results.length, "hand")}`;
    return {
      rules: `${rules.players} players, from ${rules.startingScore}`,
      result: scene.status.over ? ending : `In hand ${hand + 1}`,
      outcome,
      facts: {
        hands: results.length,
        won: wins.length,
        unscored: results.filter(({ win }) => win === null).length,
        pairs: wins.filter(({ pairs }) => pairs).length,
        withOkey: wins.filter(({ withOkey }) => withOkey).length,
        safes: wins.filter(({ chips }) => chips > 0).length,
        chips: sum(wins.map(({ chips }) => chips)),
      },
    };
  },
};
