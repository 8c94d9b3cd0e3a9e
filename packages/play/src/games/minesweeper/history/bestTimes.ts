import type { Minesweeper } from "@pegbox/core/minesweeper";
import type { Message } from "@pegbox/messages";
import { m } from "@pegbox/messages/minesweeper-records";
import { newestFirst, type Summary } from "../../../frame/history/summary.ts";
import { readPlayed } from "../../../frame/history/summaryIndex.ts";
import { counts } from "../../../frame/history/tally.ts";
import type { MatchHandle } from "../../../frame/matchHandle.ts";
import type { Store } from "../../../frame/store.ts";
import {
  type Kind,
  kindFor,
  kindKey,
  minesweeperHistory,
  type Played,
  timeOf,
} from "./historyAdapter.ts";

export const TIMES_KEPT = 3;

/** The wins that may set a record, fastest first. Of two equal times, the earlier holds it. */
export function timedWins(summaries: readonly Played[]): Played[] {
  const unseen = firstOnEachDeal(summaries);
  return summaries
    .filter((game) => counts(game) && unseen.has(game))
    .filter(
      ({ outcome, challenge, facts }) =>
        outcome === "won" && !challenge && facts.level !== "custom",
    )
    .sort((a, b) => a.facts.clock - b.facts.clock || a.playedAt - b.playedAt);
}

/** The games that were the first to end on a board that was dealt at random. */
function firstOnEachDeal(summaries: readonly Played[]): Set<Summary> {
  const ended = summaries.filter(({ over, facts }) => over && facts.deal !== null);
  return new Set(new Map(ended.sort(newestFirst).map((each) => [each.facts.deal, each])).values());
}

export function fastestOf(wins: readonly Played[], kind: Kind): Played[] {
  return wins.filter(({ facts }) => kindKey(facts) === kindKey(kind)).slice(0, TIMES_KEPT);
}

export interface BestTimes {
  /** At a match's level, fastest first. `own` is that match. */
  readonly times: readonly { readonly time: Message; readonly own: boolean }[];
  /** Says that the match set the record, if it did. */
  readonly news: Message | null;
}

/** The statistics' best times, once the match is saved. A store that cannot be read has none. */
export async function readBestTimes(
  store: Store,
  handle: MatchHandle<Minesweeper>,
): Promise<BestTimes> {
  await handle.settled();
  const { id, view } = handle.snapshot();
  const { summaries } = await readPlayed(store, minesweeperHistory).catch(() => ({
    summaries: [],
  }));
  const fastest = fastestOf(timedWins(summaries), kindFor(view.rules));
  const [best, second] = fastest;
  const beaten = second ? m.beaten({ time: timeOf(second.facts.clock) }) : m.first();
  return {
    times: fastest.map((game) => ({ time: timeOf(game.facts.clock), own: game.id === id })),
    news: best?.id === id ? beaten : null,
  };
}
