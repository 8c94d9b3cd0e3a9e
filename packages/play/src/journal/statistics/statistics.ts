import type { MastermindJobs } from "../../mastermind/jobs/index.ts";
import { mastermindSection } from "../../mastermind/journal/charts.ts";
import { mastermindChronicle } from "../../mastermind/journal/chronicle.ts";
import { fillMarks, type Marks, recallMarks } from "../../mastermind/journal/marks.ts";
import { type MastermindTotals, mastermindTotals } from "../../mastermind/journal/totals.ts";
import { minesweeperChronicle } from "../../minesweeper/journal/chronicle.ts";
import { raceChronicle } from "../../minesweeper/journal/race.ts";
import {
  type MinesweeperTotals,
  minesweeperSection,
  minesweeperTotals,
} from "../../minesweeper/journal/statistics.ts";
import { createCell, type Observable } from "../../observable.ts";
import { okeyChronicle } from "../../okey/journal/chronicle.ts";
import { type OkeyTotals, okeySection, okeyTotals } from "../../okey/journal/statistics.ts";
import type { Store } from "../../store.ts";
import type { Thinker } from "../../thinker.ts";
import { localDate } from "../daily/date.ts";
import { readPlayed } from "../history/shelfIndex.ts";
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
  refine(thinker: Thinker<MastermindJobs>, signal?: AbortSignal): Promise<boolean>;
}

/** Quick, because it runs no solver. It rejects only if the store cannot be listed. */
export async function openStatistics(
  store: Store,
  today: string = localDate(),
): Promise<StatisticsSheet> {
  const [codes, boards, races, racks, firstMarks] = await Promise.all([
    readPlayed(store, mastermindChronicle),
    readPlayed(store, minesweeperChronicle),
    readPlayed(store, raceChronicle),
    readPlayed(store, okeyChronicle),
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

  const sheet = createCell(statisticsWith(firstMarks));
  return {
    snapshot: sheet.snapshot,
    subscribe: sheet.subscribe,
    refine: (thinker, signal = new AbortController().signal) =>
      fillMarks(store, codes.summaries, thinker, signal, (marks) =>
        sheet.set(statisticsWith(marks)),
      ),
  };
}
