import type { Summary } from "./summary.ts";

/** What every attempt at one daily or one challenge shares. Null for any other match. */
export function contestOf({ id, daily, challenge }: Summary): string | null {
  if (daily !== null) return dailyKey(daily);
  return challenge ? (/^challenge-[0-9a-f]{8}/.exec(id)?.[0] ?? null) : null;
}

export function dailyKey(date: string): string {
  return `daily-${date}`;
}

export function challengeKey(check: string): string {
  return `challenge-${check}`;
}

/** The attempt that counts at each contest: the first to end, or else the latest in play. */
export function attemptsByContest<Facts>(
  summaries: readonly Summary<Facts>[],
): Map<string, Summary<Facts>> {
  const attempts = new Map<string, Summary<Facts>>();
  for (const summary of summaries) {
    const contest = contestOf(summary);
    if (contest === null) continue;
    const other = attempts.get(contest);
    if (other === undefined || comesFirst(summary, other)) attempts.set(contest, summary);
  }
  return attempts;
}

function comesFirst(a: Summary, b: Summary): boolean {
  if (a.over !== b.over) return a.over;
  if (a.begun !== b.begun) return a.begun;
  return a.over ? a.playedAt < b.playedAt : a.playedAt > b.playedAt;
}

/** The first attempt to end shows the answer, so one that ends after it has had help. */
export function markRepeats<Facts>(summaries: readonly Summary<Facts>[]): Summary<Facts>[] {
  const attempts = attemptsByContest(summaries);
  return summaries.map((summary) => {
    const contest = summary.over ? contestOf(summary) : null;
    const repeat = contest !== null && attempts.get(contest) !== summary;
    return repeat ? { ...summary, helped: true } : summary;
  });
}
