import type { GameStatistics, StatisticsSource } from "../../../frame/history/gameHistory.ts";
import { counts } from "../../../frame/history/tally.ts";
import type { MinesweeperJobs } from "../jobs/index.ts";
import { minesweeperSection } from "./charts.ts";
import { minesweeperHistory } from "./historyAdapter.ts";
import { fillMarks, recallMarks, worthGrading } from "./marks.ts";
import { raceHistory } from "./race.ts";
import { minesweeperTotals } from "./totals.ts";

export async function count({
  store,
  today,
  played,
}: StatisticsSource): Promise<GameStatistics<MinesweeperJobs>> {
  const [boards, races] = await Promise.all([played(minesweeperHistory), played(raceHistory)]);
  let marks = await recallMarks(store);
  return {
    report() {
      const totals = minesweeperTotals(boards, races, marks, today);
      return { totals, section: minesweeperSection(totals, boards, marks) };
    },
    refine: (runner, signal, onChange) =>
      fillMarks({ store, runner, signal }, marks, worthGrading(boards.filter(counts)), (more) => {
        marks = more;
        onChange();
      }),
  };
}
