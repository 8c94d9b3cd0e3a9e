import { t } from "@pegbox/messages/statistics";
import { FAMILIES, type Family, gameTitle, type PerFamily } from "../../catalogue/index.ts";
import type { Section } from "../../frame/history/chart.ts";
import { localDate } from "../../frame/history/date.ts";
import type { GameHistories, StatisticsSource } from "../../frame/history/gameHistory.ts";
import { readPlayed } from "../../frame/history/summaryIndex.ts";
import type { JobRunner, Jobs } from "../../frame/jobRunner.ts";
import { createSignal, type Observable } from "../../frame/signal.ts";
import type { Store } from "../../frame/store.ts";

interface Statistics {
  /** The bare numbers, as `pegbox stats --json` prints them, of the games counted. */
  readonly totals: Partial<PerFamily<object>>;
  /** One for each game, in the catalogue's order. */
  readonly sections: readonly Section[];
  /** For `describeUnreadable`. */
  readonly unreadable: number;
}

export interface StatisticsSheet extends Observable<Statistics> {
  /**
   * Has each game work out whatever takes a solver and is not known from before. The statistics
   * change as the answers come. With nothing to do it starts no worker. It says whether it got to
   * the end.
   */
  refine(
    runnerOf: (family: Family) => JobRunner<Jobs> | Promise<JobRunner<Jobs>>,
    signal?: AbortSignal,
  ): Promise<boolean>;
}

/**
 * Quick, because it runs no solver. It rejects if the store cannot be listed. A game that is not
 * among `families` is not loaded, and shows as never played.
 */
export async function openStatistics(
  store: Store,
  games: GameHistories,
  today: string = localDate(),
  families: readonly Family[] = FAMILIES,
): Promise<StatisticsSheet> {
  let unreadable = 0;
  const played: StatisticsSource["played"] = async (adapter) => {
    const found = await readPlayed(store, adapter);
    unreadable += found.unreadable;
    return found.summaries;
  };
  const counted = await Promise.all(
    families.map(async (game) => {
      const { count } = await (await games[game]()).loadStatistics();
      return { game, ...(await count({ store, today, played })) };
    }),
  );

  const unplayed = { figures: [], charts: [], notes: [t.nothingYet()] };

  function gather(): Statistics {
    const reports = counted.map(({ game, report }) => ({ game, ...report() }));
    const totals = Object.fromEntries(reports.map(({ game, totals }) => [game, totals]));
    return {
      totals,
      sections: FAMILIES.map((game) => ({
        game,
        title: gameTitle(game),
        ...(reports.find((report) => report.game === game)?.section ?? unplayed),
      })),
      unreadable,
    };
  }

  const sheet = createSignal(gather());
  return {
    snapshot: sheet.snapshot,
    subscribe: sheet.subscribe,
    async refine(runnerOf, signal = new AbortController().signal) {
      const ends = counted.map(
        async ({ game, refine }) =>
          refine?.(await runnerOf(game), signal, () => sheet.set(gather())) ?? true,
      );
      return (await Promise.all(ends)).every(Boolean);
    },
  };
}
