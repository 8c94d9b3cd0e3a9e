import type { FiguresSource, HistoryFigures } from "../../../frame/history/gameHistory.ts";
import type { Summary } from "../../../frame/history/summary.ts";
import type { MinesweeperJobs } from "../jobs/index.ts";
import { minesweeperHistory, type Played } from "./historyAdapter.ts";
import { fillMarks, recallMarks, worthGrading } from "./marks.ts";
import { figuresOfGame, levelsOf } from "./totals.ts";

function isBoard(summary: Summary): summary is Played {
  return summary.game === minesweeperHistory.id;
}

export async function measure(source: FiguresSource<MinesweeperJobs>): Promise<HistoryFigures> {
  const games = source.finished.filter(isBoard);
  let marks = await recallMarks(source.store);
  await fillMarks(source, marks, source.all ? games : worthGrading(games), (more) => {
    marks = more;
  });
  return {
    totals: { levels: levelsOf(games, marks) },
    of(summary) {
      if (!isBoard(summary)) return {};
      const { level, noGuess, strict, clock, threeBV, cleared, clicks } = summary.facts;
      const measured = { seconds: clock / 1000, threeBV, threeBVCleared: cleared, clicks };
      return { level, noGuess, strict, ...measured, ...figuresOfGame(summary, marks) };
    },
  };
}
