import { LEVEL_NAMES } from "@pegbox/core/minesweeper";
import { groupBy, sum } from "../../../frame/history/chart.ts";
import { type Streak, streakOf } from "../../../frame/history/streak.ts";
import { newestFirst, type Summary } from "../../../frame/history/summary.ts";
import { counts, type Score, scoreOf, type Tally, tallyOf } from "../../../frame/history/tally.ts";
import { fastestOf, timedWins } from "./bestTimes.ts";
import { type Kind, kindKey, type Played } from "./historyAdapter.ts";
import { type Marks, markKey } from "./marks.ts";

/** A trend sets so many of the latest games against as many before them. */
export const TREND_GAMES = { least: 3, most: 25 } as const;

/** One game's figures. A rate is null where there is nothing to divide by. */
export interface GameFigures {
  readonly threeBVPerSecond: number | null;
  readonly efficiency: number | null;
  /** No flag was ever put down. */
  readonly noFlags: boolean;
  /** Null until the coach has graded the game. */
  readonly needlessGuesses: number | null;
}

/** Means over some games. Null where no game has the figure. */
export interface Skill {
  /** Of the wins, since a game that ends after one opening would flatter. */
  readonly threeBVPerSecond: number | null;
  readonly efficiency: number | null;
  readonly noFlagGames: Score;
  /** A game, over the `graded` ones. */
  readonly needlessGuesses: number | null;
  readonly graded: number;
}

/** No-guess boards and strict rules change the odds of winning, so they have lines of their own. */
export interface LevelTotals extends Score, Kind, Skill {
  /** In milliseconds, best first. Boards that may have been made easy or learnt by heart set none. */
  readonly bestTimes: readonly number[];
  readonly trend: { readonly games: number; readonly recent: Skill; readonly before: Skill } | null;
}

export interface MinesweeperTotals extends Tally {
  readonly daily: Streak;
  /** Those that have been played. */
  readonly levels: readonly LevelTotals[];
  /** Games under strict rules, which are counted apart. */
  readonly strict: Score & { readonly levels: readonly LevelTotals[] };
  /** Races at online tables, which are counted apart. */
  readonly races: Score;
}

export function figuresOfGame(game: Played, marks: Marks): GameFigures {
  const { cleared, clock, clicks, flagged } = game.facts;
  return {
    threeBVPerSecond: clock === 0 ? null : (1000 * cleared) / clock,
    efficiency: clicks === 0 ? null : cleared / clicks,
    noFlags: !flagged,
    needlessGuesses: marks[markKey(game)] ?? null,
  };
}

function meanOf(values: readonly (number | null)[]): number | null {
  const known = values.filter((value) => value !== null);
  return known.length === 0 ? null : sum(known) / known.length;
}

function skillOf(games: readonly Played[], marks: Marks): Skill {
  const wins = games.filter(({ outcome }) => outcome === "won");
  const figures = wins.map((game) => figuresOfGame(game, marks));
  const needless = games.flatMap((game) => marks[markKey(game)] ?? []);
  return {
    threeBVPerSecond: meanOf(figures.map(({ threeBVPerSecond }) => threeBVPerSecond)),
    efficiency: meanOf(figures.map(({ efficiency }) => efficiency)),
    noFlagGames: scoreOf(games.filter(({ facts }) => !facts.flagged)),
    needlessGuesses: meanOf(needless),
    graded: needless.length,
  };
}

/** The games are newest first. */
function trendOf(games: readonly Played[], marks: Marks): LevelTotals["trend"] {
  const half = Math.min(TREND_GAMES.most, games.length >> 1);
  if (half < TREND_GAMES.least) return null;
  const recent = skillOf(games.slice(0, half), marks);
  return { games: half, recent, before: skillOf(games.slice(half, 2 * half), marks) };
}

/** A line for each kind of game that has been played without help. */
export function levelsOf(summaries: readonly Played[], marks: Marks): LevelTotals[] {
  const byKind = groupBy(summaries.filter(counts).sort(newestFirst), ({ facts }) => kindKey(facts));
  const timed = timedWins(summaries);
  const kinds = [false, true].flatMap((strict) =>
    [...LEVEL_NAMES, "custom" as const].flatMap((level) =>
      [false, true].map((noGuess) => ({ level, noGuess, strict })),
    ),
  );
  return kinds.flatMap((kind) => {
    const games = byKind.get(kindKey(kind));
    if (games === undefined) return [];
    const bestTimes = fastestOf(timed, kind).map(({ facts }) => facts.clock);
    const trend = trendOf(games, marks);
    return { ...kind, ...scoreOf(games), bestTimes, ...skillOf(games, marks), trend };
  });
}

export function minesweeperTotals(
  summaries: readonly Played[],
  races: readonly Summary[],
  marks: Marks,
  today: string,
): MinesweeperTotals {
  const isStrict = (game: Played): boolean => game.facts.strict && counts(game);
  const levels = levelsOf(summaries, marks);
  return {
    ...tallyOf(summaries.filter((game) => !isStrict(game))),
    daily: streakOf(summaries, today),
    levels: levels.filter(({ strict }) => !strict),
    strict: {
      ...scoreOf(summaries.filter(isStrict)),
      levels: levels.filter(({ strict }) => strict),
    },
    races: scoreOf(races.filter(counts)),
  };
}
