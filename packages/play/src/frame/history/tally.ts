import { thousands } from "@pegbox/core";
import { t } from "@pegbox/messages/statistics";
import type { Summary } from "../history/summary.ts";
import { type Figure, share } from "./chart.ts";
import type { Streak } from "./streak.ts";

export interface Score {
  readonly played: number;
  readonly won: number;
}

/** `played` and `won` count a player's own finished matches without help. The rest stand apart. */
export interface Tally extends Score {
  readonly helped: Score;
  /** Between people at one screen. */
  readonly shared: number;
  /** Between computers. */
  readonly watched: number;
  readonly unfinished: number;
}

/** Whether a match is the player's own, finished, and played without help. */
export function counts({ outcome, helped }: Summary): boolean {
  return outcome !== null && !helped;
}

/** Whether a match is the player's own and without help, finished or not. */
export function isOwn({ company, helped }: Summary): boolean {
  return !helped && (company === "local" || company === "online");
}

export function scoreOf(summaries: readonly Summary[]): Score {
  return {
    played: summaries.length,
    won: summaries.filter(({ outcome }) => outcome === "won").length,
  };
}

export function tallyOf(summaries: readonly Summary[]): Tally {
  const finished = summaries.filter(({ over }) => over);
  return {
    ...scoreOf(finished.filter(counts)),
    helped: scoreOf(finished.filter(({ outcome, helped }) => outcome !== null && helped)),
    shared: finished.filter(({ company }) => company === "shared").length,
    watched: finished.filter(({ company }) => company === "watched").length,
    unfinished: summaries.length - finished.length,
  };
}

export function scoreFigures({ played, won }: Score, label: string = t.played()): Figure[] {
  if (played === 0) return [];
  return [
    { label, value: thousands(played) },
    { label: t.won(), value: thousands(won) },
    { label: t.winRate(), value: share(won, played) },
  ];
}

export function streakFigures({ played, current, longest }: Streak): Figure[] {
  if (played === 0) return [];
  return [
    { label: t.streak(), value: thousands(current) },
    { label: t.longestStreak(), value: thousands(longest) },
  ];
}

/** A kind of match that is counted apart: how many there are, and the words for so many. */
type Apart = readonly [count: number, words: (params: { games: string }) => string];

/** `more` holds a game's own kinds. */
export function tallyNotes(tally: Tally, more: readonly Apart[] = []): string[] {
  const { played, won } = tally.helped;
  const apart: Apart[] = [
    [played, ({ games }) => t.apartHelped({ games, won })],
    ...more,
    [tally.shared, t.apartShared],
    [tally.watched, t.apartWatched],
    [tally.unfinished, t.apartUnfinished],
  ];
  const kinds = apart
    .filter(([count]) => count > 0)
    .map(([count, words], at) => words({ games: t.apartCount({ count, first: at === 0 }) }));
  return [
    ...(tally.played === 0 ? [t.nothingYet()] : []),
    ...(kinds.length > 0 ? [t.apart({ kinds })] : []),
  ];
}
