import { LEVEL_NAMES } from "@pegbox/core/minesweeper";
import { say } from "@pegbox/messages";
import { t as history } from "@pegbox/messages/minesweeper-history";
import { t } from "@pegbox/messages/minesweeper-statistics";
import { type Chart, type SectionBody, share } from "../../../frame/history/chart.ts";
import type { GameStatistics, StatisticsSource } from "../../../frame/history/gameHistory.ts";
import { type Streak, streakOf } from "../../../frame/history/streak.ts";
import type { Summary } from "../../../frame/history/summary.ts";
import {
  counts,
  type Score,
  scoreFigures,
  scoreOf,
  streakFigures,
  type Tally,
  tallyNotes,
  tallyOf,
} from "../../../frame/history/tally.ts";
import { fastestOf, TIMES_KEPT, timedWins } from "./bestTimes.ts";
import { type MinesweeperFacts, minesweeperHistory, timeOf } from "./historyAdapter.ts";
import { raceHistory } from "./race.ts";

/** No-guess boards are easier to win, so they have lines of their own. */
interface LevelTotals extends Score, Pick<MinesweeperFacts, "level" | "noGuess"> {
  /** In milliseconds, best first. Boards that may have been made easy or learnt by heart set none. */
  readonly bestTimes: readonly number[];
}

interface MinesweeperTotals extends Tally {
  readonly daily: Streak;
  /** Those that have been played. */
  readonly levels: readonly LevelTotals[];
  /** Races at online tables, which are counted apart. */
  readonly races: Score;
}

export async function count({ today, played }: StatisticsSource): Promise<GameStatistics> {
  const [boards, races] = await Promise.all([played(minesweeperHistory), played(raceHistory)]);
  const totals = minesweeperTotals(boards, races, today);
  return { report: () => ({ totals, section: minesweeperSection(totals) }) };
}

function minesweeperTotals(
  summaries: readonly Summary<MinesweeperFacts>[],
  races: readonly Summary[],
  today: string,
): MinesweeperTotals {
  const counted = summaries.filter(counts);
  const timed = timedWins(summaries);
  const levels = [...LEVEL_NAMES, "custom" as const].flatMap((level) =>
    [false, true].map((noGuess) => {
      const games = counted.filter(
        ({ facts }) => facts.level === level && facts.noGuess === noGuess,
      );
      const bestTimes = fastestOf(timed, { level, noGuess }).map(({ facts }) => facts.clock);
      return { level, noGuess, ...scoreOf(games), bestTimes };
    }),
  );
  return {
    ...tallyOf(summaries),
    daily: streakOf(summaries, today),
    levels: levels.filter(({ played }) => played > 0),
    races: scoreOf(races.filter(counts)),
  };
}

function minesweeperSection(totals: MinesweeperTotals): SectionBody {
  const { races, levels } = totals;
  return {
    figures: [...scoreFigures(totals), ...streakFigures(totals.daily)],
    charts: [
      ...winChart(totals),
      ...timeChart(levels.filter(({ bestTimes }) => bestTimes.length > 0)),
    ],
    notes: tallyNotes(totals, [
      [races.played, ({ games }) => t.apartRaced({ games, won: races.won })],
    ]),
  };
}

function levelTitle({ level, noGuess }: LevelTotals): string {
  const board = history.level({ level });
  return noGuess ? history.noGuessing({ board }) : board;
}

function winChart(totals: MinesweeperTotals): Chart[] {
  if (totals.played === 0) return [];
  const rows = totals.levels.map((level) => {
    const { won, played } = level;
    const text = t.winRate({ share: share(won, played), played });
    return { label: levelTitle(level), measures: [{ size: won / played, text }] };
  });
  const caption = t.winsCaption(totals);
  return [{ kind: "bars", title: t.winsTitle(), caption, series: [t.won()], rows }];
}

function timeChart(levels: readonly LevelTotals[]): Chart[] {
  if (levels.length === 0) return [];
  const rows = levels.map((level) => [
    levelTitle(level),
    ...Array.from({ length: TIMES_KEPT }, (_, place) => {
      const time = level.bestTimes[place];
      return time === undefined ? "–" : say(timeOf(time));
    }),
  ]);
  const head = [t.level(), t.best(), t.second(), t.third()];
  return [{ kind: "table", title: t.timesTitle(), caption: t.timesCaption(), head, rows }];
}
