import { plural } from "@pegbox/core";
import { type Okey, okey } from "@pegbox/core/okey";
import { sum } from "../../../features/statistics/chart.ts";
import { type HistoryAdapter, outcomeFor } from "../../../frame/historyAdapter.ts";

/** Counts of hands, and what the player made of them. */
export interface OkeyFacts {
  readonly hands: number;
  readonly won: number;
  /** Hands that nobody won. */
  readonly unscored: number;
  /** The player's wins with seven pairs, and by discarding the okey. A win may be both. */
  readonly pairs: number;
  readonly withOkey: number;
  /** The safes that the player opened, and the chips in them. */
  readonly safes: number;
  readonly chips: number;
}

const VERBS = { won: "Won", drawn: "Shared the win", lost: "Lost", "gave-up": "Gave up" };

export const okeyHistory: HistoryAdapter<Okey, OkeyFacts> = {
  game: okey,
  family: "okey",
  describe(snapshot, ownSeat) {
    const { rules, results, hand } = snapshot.view;
    const wins = results.flatMap(({ win }) => (win !== null && win.seat === ownSeat ? win : []));
    const outcome = outcomeFor(snapshot, ownSeat);
    const ending = `${outcome ? VERBS[outcome] : "Ended"} after ${plural(results.length, "hand")}`;
    return {
      rules: `${rules.players} players, from ${rules.startingScore}`,
      result: snapshot.status.over ? ending : `In hand ${hand + 1}`,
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
