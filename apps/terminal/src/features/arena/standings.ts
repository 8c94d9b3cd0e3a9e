import { type Interval, meanInterval, pairedTest, shareInterval, sum } from "@pegbox/ai/statistics";
import type { Measure } from "../../frame/arena/arenaGame.ts";
import type { Forfeit, Scorecard } from "./tournament.ts";

const SIGNIFICANCE = 0.05;

export interface Standing {
  readonly bot: string;
  readonly score: number;
  readonly interval: Interval;
  readonly forfeits: number;
  /** The sum of its games' scores. */
  readonly total: number;
  /** Against the entrant below. Null for the last. */
  readonly lead: { readonly by: number; readonly p: number; readonly real: boolean } | null;
  readonly forfeited: readonly Forfeit[];
}

/** From best to worst. */
export function standingsOf(
  cards: readonly Scorecard[],
  measure: Measure,
  gamesPerDeal: number,
): Standing[] {
  const sign = measure.type === "cost" ? 1 : -1;
  const ranked = cards
    .map((card) => ({ ...card, total: sum(card.scores) }))
    .sort((a, b) => sign * (a.total - b.total) || a.forfeits.length - b.forfeits.length);
  return ranked.map(({ name, scores, total, forfeits }, place) => {
    const below = ranked[place + 1];
    const p = below ? pairedTest(differencesByDeal(scores, below.scores, gamesPerDeal)) : 1;
    return {
      bot: name,
      score: total / scores.length,
      interval:
        measure.type === "cost"
          ? meanInterval(scores, [measure.least, measure.most])
          : shareInterval(total, scores.length),
      forfeits: forfeits.length,
      total,
      lead: below
        ? { by: Math.abs(total - below.total) / scores.length, p, real: p < SIGNIFICANCE }
        : null,
      forfeited: forfeits,
    };
  });
}

/** Games on one deal share their luck, so together they count as one trial. */
function differencesByDeal(a: readonly number[], b: readonly number[], size: number): number[] {
  return Array.from({ length: Math.ceil(a.length / size) }, (_, deal) => {
    const [from, to] = [deal * size, (deal + 1) * size];
    return sum(a.slice(from, to)) - sum(b.slice(from, to));
  });
}
