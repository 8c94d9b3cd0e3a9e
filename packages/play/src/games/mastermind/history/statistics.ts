import type { GameStatistics, StatisticsSource } from "../../../frame/history/gameHistory.ts";
import type { MastermindJobs } from "../jobs/index.ts";
import { mastermindSection } from "./charts.ts";
import { mastermindHistory } from "./historyAdapter.ts";
import { fillMarks, recallMarks } from "./marks.ts";
import { mastermindTotals } from "./totals.ts";

export async function count({
  store,
  today,
  played,
}: StatisticsSource): Promise<GameStatistics<MastermindJobs>> {
  const summaries = await played(mastermindHistory);
  let marks = await recallMarks(store);
  return {
    report() {
      const totals = mastermindTotals(summaries, marks, today);
      return { totals, section: mastermindSection(totals) };
    },
    refine: (runner, signal, onChange) =>
      fillMarks(store, summaries, runner, signal, (more) => {
        marks = more;
        onChange();
      }),
  };
}
