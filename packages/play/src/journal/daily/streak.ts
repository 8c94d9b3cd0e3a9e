import { plural } from "@pegbox/core";
import type { Summary } from "../history/summary.ts";
import { dayNumber } from "./date.ts";

/** A streak is a run of dates whose dailies were won without help. */
export interface Streak {
  /** It stands until the day's own daily is lost, or the day is over. */
  readonly current: number;
  readonly longest: number;
  /** Dailies finished, and those of them won without help. */
  readonly played: number;
  readonly won: number;
}

/** The attempt that counts for each date: the first to end, or else the latest in play. */
export function attemptsByDate<Facts>(
  summaries: readonly Summary<Facts>[],
): Map<string, Summary<Facts>> {
  const attempts = new Map<string, Summary<Facts>>();
  for (const summary of summaries) {
    if (summary.daily === null) continue;
    const other = attempts.get(summary.daily);
    if (other === undefined || comesFirst(summary, other)) attempts.set(summary.daily, summary);
  }
  return attempts;
}

function comesFirst(a: Summary, b: Summary): boolean {
  if (a.over !== b.over) return a.over;
  return a.over ? a.playedAt < b.playedAt : a.playedAt > b.playedAt;
}

export function streakOf(summaries: readonly Summary[], today: string): Streak {
  const finished = [...attemptsByDate(summaries)].filter(([, { over }]) => over);
  const wins = finished
    .filter(([, { outcome, helped }]) => outcome === "won" && !helped)
    .map(([date]) => dayNumber(date))
    .sort((a, b) => a - b);
  const runs = new Map<number, number>();
  for (const day of wins) runs.set(day, (runs.get(day - 1) ?? 0) + 1);
  const decided = finished.some(([date]) => date === today);
  return {
    current: runs.get(dayNumber(today) - (decided ? 0 : 1)) ?? 0,
    longest: [...runs.values()].reduce((most, run) => Math.max(most, run), 0),
    played: finished.length,
    won: wins.length,
  };
}

/** "Streak: 3 days. Longest: 5 days." */
export function describeStreak({ current, longest }: Streak): string {
  return `Streak: ${plural(current, "day")}. Longest: ${plural(longest, "day")}.`;
}
