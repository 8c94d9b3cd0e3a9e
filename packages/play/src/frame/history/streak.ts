import { attemptsByContest } from "../history/attempts.ts";
import type { Summary } from "../history/summary.ts";
import { dayNumber } from "./date.ts";

/** A streak is a run of dates whose dailies were started on the day, and won without help. */
export interface Streak {
  /** It stands until the day's own daily is lost, or the day is over. */
  readonly current: number;
  readonly longest: number;
  /** Dailies finished, and those of them won without help. */
  readonly played: number;
  readonly won: number;
}

/** Only a daily that was started on its own date adds to the daily figures. */
export function isOnTime({ daily, startedOn }: Summary): boolean {
  return daily === startedOn;
}

export function streakOf(summaries: readonly Summary[], today: string): Streak {
  const finished = [...attemptsByContest(summaries).values()].filter(
    (attempt) => attempt.over && isOnTime(attempt),
  );
  const wins = finished
    .filter(({ outcome, helped }) => outcome === "won" && !helped)
    .map(({ startedOn }) => dayNumber(startedOn))
    .sort((a, b) => a - b);
  const runs = new Map<number, number>();
  for (const day of wins) runs.set(day, (runs.get(day - 1) ?? 0) + 1);
  const decided = finished.some(({ daily }) => daily === today);
  return {
    current: runs.get(dayNumber(today) - (decided ? 0 : 1)) ?? 0,
    longest: [...runs.values()].reduce((most, run) => Math.max(most, run), 0),
    played: finished.length,
    won: wins.length,
  };
}
