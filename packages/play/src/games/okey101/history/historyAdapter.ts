import type { Seat } from "@pegbox/core";
import { type HandResult, type Okey101, okey101 } from "@pegbox/core/okey101";
import { m } from "@pegbox/messages/okey101-history";
import { sum } from "../../../frame/history/chart.ts";
import { type HistoryAdapter, outcomeFor } from "../../../frame/historyAdapter.ts";

/** Counts of hands, and what the player made of them. */
export interface Okey101Facts {
  readonly hands: number;
  readonly won: number;
  /** Hands that nobody won. */
  readonly undecided: number;
  /** The hands that the player opened, of each kind. */
  readonly melds: number;
  readonly pairs: number;
  /** The most that the player's melds were worth at an opening. */
  readonly bestOpening: number;
  /** The player's own, without a partner's. */
  readonly points: number;
  readonly fines: number;
}

export const okey101History: HistoryAdapter<Okey101, Okey101Facts> = {
  id: "okey101",
  game: okey101,
  describe(snapshot, ownSeat) {
    const { rules, results, hand, totals } = snapshot.view;
    const outcome = outcomeFor(snapshot, ownSeat, rules.partners ? 2 : 1);
    const total = ownSeat === null ? Math.min(...totals) : (totals[ownSeat] ?? 0);
    return {
      rules: m.rules({ ...rules }),
      result: snapshot.status.over
        ? m.over({ outcome: outcome ?? "ended", total })
        : m.going({ hand: hand + 1, hands: rules.hands }),
      outcome,
      facts: factsOf(results, ownSeat),
    };
  },
};

function factsOf(results: readonly HandResult[], seat: Seat | null): Okey101Facts {
  const own = <Item>(bySeat: readonly (Item | null)[]): Item[] =>
    bySeat.flatMap((item, at) => (at === seat && item !== null ? [item] : []));
  const openings = results.flatMap((result) => own(result.openings));
  const melds = openings.filter(({ kind }) => kind === "melds");
  const scores = results.flatMap((result) => own(result.seats));
  return {
    hands: results.length,
    won: results.filter(({ win }) => win !== null && win.seat === seat).length,
    undecided: results.filter(({ win }) => win === null).length,
    melds: melds.length,
    pairs: openings.length - melds.length,
    bestOpening: Math.max(0, ...melds.map(({ value }) => value)),
    points: sum(scores.map(({ points }) => points)),
    fines: scores.flatMap(({ items }) => items).filter(({ kind }) => kind === "fine").length,
  };
}
