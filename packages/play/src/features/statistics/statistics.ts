import type { JobRunner } from "../../frame/jobRunner.ts";
import { createSignal, type Observable } from "../../frame/signal.ts";
import type { Store } from "../../frame/store.ts";
import { mastermindSection } from "../../games/mastermind/history/charts.ts";
import { mastermindHistory } from "../../games/mastermind/history/historyAdapter.ts";
import { fillMarks, type Marks, recallMarks } from "../../games/mastermind/history/marks.ts";
import { type MastermindTotals, mastermindTotals } from "../../games/mastermind/history/totals.ts";
import type { MastermindJobs } from "../../games/mastermind/jobs/index.ts";
import { minesweeperHistory } from "../../games/minesweeper/history/historyAdapter.ts";
import { raceHistory } from "../../games/minesweeper/history/race.ts";
import {
  type MinesweeperTotals,
  minesweeperSection,
  minesweeperTotals,
} from "../../games/minesweeper/history/statistics.ts";
import { okeyHistory } from "../../games/okey/history/historyAdapter.ts";
import { type OkeyTotals, okeySection, okeyTotals } from "../../games/okey/history/statistics.ts";
import { localDate } from "../dailies/date.ts";
import { readPlayed } from "../history/summaryIndex.ts";
import type { Section } from "./chart.ts";

/** The bare numbers, as `pegbox stats --json` prints them. */
export interface Totals {
  readonly mastermind: MastermindTotals;
  readonly minesweeper: MinesweeperTotals;
  readonly okey: OkeyTotals;
}

export interface Statistics {
  readonly totals: Totals;
  /** One for each game, in the usual order. */
  readonly sections: readonly Section[];
  /** For `describeUnreadable`. */
  readonly unreadable: number;
}

export interface StatisticsSheet extends Observable<Statistics> {
  /**
   * Has the coach work out perfect play and grade the recent games, where that is not known from
   * before. The statistics change as the answers come. It never rejects, and with nothing to do it
   * starts no worker. It says whether it got to the end.
   */
  refine(runner: JobRunner<MastermindJobs>, signal?: AbortSignal): Promise<boolean>;
}

/** Quick, because it runs no solver. It rejects only if the store cannot be listed. */
export async function openStatistics(
  store: Store,
  today: string = localDate(),
): Promise<StatisticsSheet> {
  const [codes, boards, races, racks, firstMarks] = await Promise.all([
    readPlayed(store, mastermindHistory),
    readPlayed(store, minesweeperHistory),
    readPlayed(store, raceHistory),
    readPlayed(store, okeyHistory),
    recallMarks(store),
  ]);
  const minesweeper = minesweeperTotals(boards.summaries, races.summaries, today);
  const okey = okeyTotals(racks.summaries);
  const unreadable = codes.unreadable + boards.unreadable + races.unreadable + racks.unreadable;

  function statisticsWith(marks: Marks): Statistics {
    const mastermind = mastermindTotals(codes.summaries, marks, today);
    return {
      totals: { mastermind, minesweeper, okey },
      sections: [mastermindSection(mastermind), minesweeperSection(minesweeper), okeySection(okey)],
      unreadable,
    };
  }

  const sheet = createSignal(statisticsWith(firstMarks));
  return {
    snapshot: sheet.snapshot,
    subscribe: sheet.subscribe,
    refine: (runner, signal = new AbortController().signal) =>
      fillMarks(store, codes.summaries, runner, signal, (marks) =>
        sheet.set(statisticsWith(marks)),
      ),
  };
}
