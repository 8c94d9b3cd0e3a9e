import { listed, plural, thousands } from "@pegbox/core";
import type { Streak } from "../dailies/streak.ts";
import type { Summary } from "../history/summary.ts";
import { type Figure, share } from "./chart.ts";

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

export function scoreFigures({ played, won }: Score, label: string = "Played"): Figure[] {
  if (played === 0) return [];
  return [
    { label, value: thousands(played) },
    { label: "Won", value: thousands(won) },
    { label: "Win rate", value: share(won, played) },
  ];
}

export function streakFigures({ played, current, longest }: Streak): Figure[] {
  if (played === 0) return [];
  return [
    { label: "Daily streak", value: thousands(current) },
    { label: "Longest", value: thousands(longest) },
  ];
}

/** `more` holds a game's own kinds of match that are counted apart, as a count and its words. */
export function tallyNotes(
  tally: Tally,
  more: readonly (readonly [number, string])[] = [],
): string[] {
  const apart = [
    [tally.helped.played, `with help (${thousands(tally.helped.won)} won)`] as const,
    ...more,
    [tally.shared, "between people at one screen"] as const,
    [tally.watched, "between computers"] as const,
    [tally.unfinished, "unfinished"] as const,
  ]
    .filter(([count]) => count > 0)
    .map(([count, words], at) => `${at === 0 ? plural(count, "game") : thousands(count)} ${words}`);
  return [
    ...(tally.played === 0 ? ["Finish a game without help, and it will show here."] : []),
    ...(apart.length > 0 ? [`Counted apart: ${listed(apart)}.`] : []),
  ];
}
