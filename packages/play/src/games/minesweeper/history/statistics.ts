import { plural, thousands } from "@pegbox/core";
import { LEVEL_NAMES } from "@pegbox/core/minesweeper";
import { type Streak, streakOf } from "../../../features/dailies/streak.ts";
import { newestFirst, type Summary } from "../../../features/history/summary.ts";
import { type Chart, type Section, share } from "../../../features/statistics/chart.ts";
import {
  counts,
  type Score,
  scoreFigures,
  scoreOf,
  streakFigures,
  type Tally,
  tallyNotes,
  tallyOf,
} from "../../../features/statistics/tally.ts";
import { titleOf } from "../../../frame/words.ts";
import { formatSeconds } from "../words.ts";
import type { MinesweeperFacts } from "./historyAdapter.ts";

const TIMES_KEPT = 3;

/** No-guess boards are easier to win, so they have lines of their own. */
export interface LevelTotals extends Score, Pick<MinesweeperFacts, "level" | "noGuess"> {
  /** In milliseconds, best first. Boards that may have been made easy or learnt by heart set none. */
  readonly bestTimes: readonly number[];
}

export interface MinesweeperTotals extends Tally {
  readonly daily: Streak;
  /** Those that have been played. */
  readonly levels: readonly LevelTotals[];
  /** Races at online tables, which are counted apart. */
  readonly races: Score;
}

export function minesweeperTotals(
  summaries: readonly Summary<MinesweeperFacts>[],
  races: readonly Summary[],
  today: string,
): MinesweeperTotals {
  const counted = summaries.filter(counts);
  const unseen = firstOnEachDeal(summaries);
  const levels = [...LEVEL_NAMES, "custom" as const].flatMap((level) =>
    [false, true].map((noGuess) => {
      const games = counted.filter(
        ({ facts }) => facts.level === level && facts.noGuess === noGuess,
      );
      const bestTimes = games
        .filter((game) => unseen.has(game))
        .filter(({ outcome, challenge }) => outcome === "won" && !challenge && level !== "custom")
        .map(({ facts }) => facts.clock)
        .sort((a, b) => a - b)
        .slice(0, TIMES_KEPT);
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

/** The games that were the first to end on a board that was dealt at random. */
function firstOnEachDeal(summaries: readonly Summary<MinesweeperFacts>[]): Set<Summary> {
  const ended = summaries.filter(({ over, facts }) => over && facts.deal !== null);
  return new Set(new Map(ended.sort(newestFirst).map((each) => [each.facts.deal, each])).values());
}

export function minesweeperSection(totals: MinesweeperTotals): Section {
  const { races, levels } = totals;
  return {
    game: "minesweeper",
    title: "Minesweeper",
    figures: [...scoreFigures(totals), ...streakFigures(totals.daily)],
    charts: [
      ...winChart(totals),
      ...timeChart(levels.filter(({ bestTimes }) => bestTimes.length > 0)),
    ],
    notes: tallyNotes(totals, [[races.played, `raced online (${thousands(races.won)} won)`]]),
  };
}

function levelTitle({ level, noGuess }: LevelTotals): string {
  return `${titleOf(level)}${noGuess ? ", no guessing" : ""}`;
}

function winChart(totals: MinesweeperTotals): Chart[] {
  if (totals.played === 0) return [];
  const rows = totals.levels.map((level) => {
    const { won, played } = level;
    const text = `${share(won, played)} of ${thousands(played)}`;
    return { label: levelTitle(level), measures: [{ size: won / played, text }] };
  });
  const caption = `You cleared ${thousands(totals.won)} of ${plural(totals.played, "board")}.`;
  return [{ kind: "bars", title: "Win rate by level", caption, series: ["Won"], rows }];
}

function timeChart(levels: readonly LevelTotals[]): Chart[] {
  if (levels.length === 0) return [];
  const rows = levels.map((level) => [
    levelTitle(level),
    ...Array.from({ length: TIMES_KEPT }, (_, place) => {
      const time = level.bestTimes[place];
      return time === undefined ? "–" : formatSeconds(time);
    }),
  ]);
  const caption = "Custom boards, challenges and boards from a chosen seed set no times.";
  return [
    {
      kind: "table",
      title: "Best times",
      caption,
      head: ["Level", "Best", "Second", "Third"],
      rows,
    },
  ];
}
