import type { Summary } from "./summary.ts";

/** What every attempt at one daily or one challenge shares. Null for any other match. */
export function puzzleOf({ id, daily, challenge }: Summary): string | null {
  if (daily !== null) return dailyKey(daily);
  return challenge ? (/^challenge-[0-9a-f]{8}/.exec(id)?.[0] ?? null) : null;
}

export function dailyKey(date: string): string {
  return `daily-${date}`;
}

export function challengeKey(check: string): string {
  return `challenge-${check}`;
}

/** The attempt that counts at each puzzle: the first to end, or else the latest in play. */
export function attemptsByPuzzle<Facts>(
  summaries: readonly Summary<Facts>[],
): Map<string, Summary<Facts>> {
  const attempts = new Map<string, Summary<Facts>>();
  for (const summary of summaries) {
    const puzzle = puzzleOf(summary);
    if (puzzle === null) continue;
    const other = attempts.get(puzzle);
    if (other === undefined || comesFirst(summary, other)) attempts.set(puzzle, summary);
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
  const attempts = attemptsByPuzzle(summaries);
  return summaries.map((summary) => {
    const puzzle = summary.over ? puzzleOf(summary) : null;
    const repeat = puzzle !== null && attempts.get(puzzle) !== summary;
    return repeat ? { ...summary, helped: true } : summary;
  });
}
