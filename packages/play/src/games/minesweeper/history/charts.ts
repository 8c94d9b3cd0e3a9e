import { calendarDate, decimal, number, percent, say } from "@pegbox/messages";
import { m as history } from "@pegbox/messages/minesweeper-history";
import { t } from "@pegbox/messages/minesweeper-statistics";
import { type Chart, groupBy, type SectionBody, share } from "../../../frame/history/chart.ts";
import { localDate } from "../../../frame/history/date.ts";
import { newestFirst } from "../../../frame/history/summary.ts";
import { counts, scoreFigures, streakFigures, tallyNotes } from "../../../frame/history/tally.ts";
import { TIMES_KEPT } from "./bestTimes.ts";
import { type Kind, kindKey, kindTitle, type Played, timeOf } from "./historyAdapter.ts";
import type { Marks } from "./marks.ts";
import {
  figuresOfGame,
  type LevelTotals,
  type MinesweeperTotals,
  type Skill,
  TREND_GAMES,
} from "./totals.ts";

const POINTS = 30;
const NONE = "–";

interface Column {
  head(): string;
  figureOf(skill: Skill): number | null;
  format(value: number): string;
}

const twoPlaces = (value: number): string => decimal(value, 2);

const COLUMNS = {
  threeBVPerSecond: { head: t.speed, figureOf: (of) => of.threeBVPerSecond, format: twoPlaces },
  efficiency: { head: t.efficiency, figureOf: (of) => of.efficiency, format: percent },
  noFlags: { head: t.noFlags, figureOf: (of) => of.noFlagGames.played, format: number },
  needlessGuesses: { head: t.needless, figureOf: (of) => of.needlessGuesses, format: twoPlaces },
} satisfies Record<string, Column>;

const TITLES = {
  threeBVPerSecond: t.speedTitle,
  efficiency: t.efficiencyTitle,
  needlessGuesses: t.needlessTitle,
};

export function minesweeperSection(
  totals: MinesweeperTotals,
  summaries: readonly Played[],
  marks: Marks,
): SectionBody {
  const { races, strict } = totals;
  const levels = [...totals.levels, ...strict.levels];
  const all = { played: totals.played + strict.played, won: totals.won + strict.won };
  const strictWins = {
    label: t.strictWins(),
    value: `${number(strict.won)}/${number(strict.played)}`,
  };
  return {
    figures: [
      ...scoreFigures(totals),
      ...(strict.played > 0 ? [strictWins] : []),
      ...streakFigures(totals.daily),
    ],
    charts: [
      ...winChart(levels, t.winsCaption(all)),
      ...timeChart(levels.filter(({ bestTimes }) => bestTimes.length > 0)),
      ...skillTable(levels),
      ...trendTable(levels),
      ...trendCharts(summaries, marks),
    ],
    notes: tallyNotes({ ...totals, ...all }, [
      [strict.played, ({ games }) => t.apartStrict({ games, won: strict.won })],
      [races.played, ({ games }) => t.apartRaced({ games, won: races.won })],
    ]),
  };
}

function levelTitle(kind: Kind): string {
  return say(kindTitle(history.level({ level: kind.level }), kind));
}

function winChart(levels: readonly LevelTotals[], caption: string): Chart[] {
  if (levels.length === 0) return [];
  const rows = levels.map((level) => {
    const { won, played } = level;
    const text = t.winRate({ share: share(won, played), played });
    return { label: levelTitle(level), measures: [{ size: won / played, text }] };
  });
  return [{ kind: "bars", title: t.winsTitle(), caption, series: [t.won()], rows }];
}

function timeChart(levels: readonly LevelTotals[]): Chart[] {
  if (levels.length === 0) return [];
  const rows = levels.map((level) => [
    levelTitle(level),
    ...Array.from({ length: TIMES_KEPT }, (_, place) => {
      const time = level.bestTimes[place];
      return time === undefined ? NONE : say(timeOf(time));
    }),
  ]);
  const head = [t.level(), t.best(), t.second(), t.third()];
  return [{ kind: "table", title: t.timesTitle(), caption: t.timesCaption(), head, rows }];
}

function figureTable(title: string, caption: string, rows: readonly string[][]): Chart[] {
  const head = [t.level(), ...Object.values(COLUMNS).map((column) => column.head())];
  return rows.length === 0 ? [] : [{ kind: "table", title, caption, head, rows }];
}

function skillTable(levels: readonly LevelTotals[]): Chart[] {
  const rows = levels.map((level) => [
    levelTitle(level),
    ...Object.values(COLUMNS).map(({ figureOf, format }) => {
      const value = figureOf(level);
      return value === null ? NONE : format(value);
    }),
  ]);
  const graded = levels.reduce((total, level) => total + level.graded, 0);
  return figureTable(t.skillTitle(), t.skillCaption({ graded }), rows);
}

function trendTable(levels: readonly LevelTotals[]): Chart[] {
  const rows = levels.flatMap(({ trend, ...level }) => {
    if (trend === null) return [];
    const changes = Object.values(COLUMNS).map(({ figureOf, format }) => {
      const [recent, before] = [figureOf(trend.recent), figureOf(trend.before)];
      if (recent === null || before === null) return NONE;
      const size = format(Math.abs(recent - before));
      return size === format(0) ? size : (recent > before ? "+" : "−") + size;
    });
    return [[levelTitle(level), ...changes]];
  });
  return figureTable(t.trendTitle(), t.trendCaption({ most: TREND_GAMES.most }), rows);
}

/** Game by game, at the level that has been played most of late. */
function trendCharts(summaries: readonly Played[], marks: Marks): Chart[] {
  const counted = summaries.filter(counts).sort(newestFirst);
  const lately = groupBy(counted.slice(0, POINTS), ({ facts }) => kindKey(facts));
  const usual = [...lately.values()].sort((a, b) => b.length - a.length)[0]?.[0]?.facts;
  if (usual === undefined) return [];
  const games = counted.filter(({ facts }) => kindKey(facts) === kindKey(usual));
  const level = levelTitle(usual);
  const wins = games.filter(({ outcome }) => outcome === "won");

  function chart(figure: keyof typeof TITLES, of: Played[]): Chart[] {
    const format = figure === "needlessGuesses" ? number : COLUMNS[figure].format;
    const known = of.slice(0, POINTS).flatMap((game) => {
      const value = figuresOfGame(game, marks)[figure];
      return value === null ? [] : { value, label: calendarDate(localDate(game.playedAt)) };
    });
    if (known.length < TREND_GAMES.least) return [];
    const top = Math.max(1, ...known.map(({ value }) => value));
    const points = known.toReversed().map(({ value, label }) => ({
      label,
      size: value / top,
      text: format(value),
    }));
    const title = TITLES[figure]({ level });
    const caption = t.chartCaption({ games: known.length, wins: of === wins });
    return [{ kind: "trend", title, caption, points, axis: [format(0), format(top)] }];
  }

  return [
    ...chart("threeBVPerSecond", wins),
    ...chart("efficiency", wins),
    ...chart("needlessGuesses", games),
  ];
}
