import { type Okey, okey } from "@pegbox/core/okey";
import { m } from "@pegbox/messages/okey-history";
import { sum } from "../../../frame/history/chart.ts";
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

export const okeyHistory: HistoryAdapter<Okey, OkeyFacts> = {
  id: "okey",
  game: okey,
  describe(snapshot, ownSeat) {
    const { rules, results, hand } = snapshot.view;
    const wins = results.flatMap(({ win }) => (win !== null && win.seat === ownSeat ? win : []));
    const outcome = outcomeFor(snapshot, ownSeat);
    const ending = m.over({ outcome: outcome ?? "ended", hands: results.length });
    return {
      rules: m.rules({ players: rules.players, startingScore: rules.startingScore }),
      result: snapshot.status.over ? ending : m.going({ hand: hand + 1 }),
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
