import { type Code, formatRow, isWinning, type Row } from "@pegbox/core/mastermind";

/** A finished game in which this player was the breaker. */
export interface PastGame {
  readonly code: Code;
  readonly rows: readonly Row[];
}

const MOST_GAMES = 200;
/** Habits change, so only the last few visits to a position count. */
const VISITS_RECALLED = 8;
/** Steadiness is measured for the first guess, the second, and all later ones together. */
const STAGES = 3;

/** A position that the player has been in. */
export interface Visited {
  /** What they played there lately, oldest first. */
  readonly guesses: Code[];
  /** The positions that followed, by the row that led to each. */
  readonly next: Map<string, Visited>;
}

export interface Habits {
  readonly games: readonly PastGame[];
  readonly start: Visited;
  /** By stage, the chance that they play in a position what they have played there before. */
  readonly steadiness: readonly number[];
  /** First guesses that they play in this order whatever the answers. */
  readonly routine: readonly Code[];
}

export function learnHabits(past: readonly PastGame[]): Habits {
  const games = past.filter(({ rows }) => rows.length > 0).slice(-MOST_GAMES);
  const start: Visited = { guesses: [], next: new Map() };
  const returns: { stage: number; repeated: boolean }[] = [];
  for (const { rows } of games) {
    let here = start;
    for (const [turn, row] of rows.entries()) {
      const { guesses, next } = here;
      if (guesses.length > 0) {
        returns.push({ stage: stageOf(turn), repeated: guesses.includes(row.guess) });
      }
      if (guesses.push(row.guess) > VISITS_RECALLED) guesses.shift();
      if (isWinning(row) || turn === rows.length - 1) break;
      here = next.get(formatRow(row)) ?? { guesses: [], next: new Map() };
      next.set(formatRow(row), here);
    }
  }

  const steadiness: number[] = [];
  for (let stage = 0; stage < STAGES; stage++) {
    const seen = returns.filter((visit) => visit.stage === stage);
    // The stage before stands in for one more visit, and decides while there are none.
    const repeats = seen.filter((visit) => visit.repeated).length + (steadiness.at(-1) ?? 0.5);
    steadiness.push(repeats / (seen.length + 1));
  }
  return { games, start, steadiness, routine: routineFrom([start]) };
}

export function stageOf(turn: number): number {
  return Math.min(turn, STAGES - 1);
}

/** The guess that makes up more than half of these, if any does. */
export function usualGuess(guesses: readonly Code[]): Code | undefined {
  return guesses.find((guess) => 2 * guesses.filter((g) => g === guess).length > guesses.length);
}

function routineFrom(positions: readonly Visited[]): Code[] {
  const guess = usualGuess(positions.flatMap(({ guesses }) => usualGuess(guesses) ?? ""));
  if (!guess) return [];
  const next = positions.flatMap((position) =>
    [...position.next].filter(([row]) => row.startsWith(guess)).map(([, visited]) => visited),
  );
  // It takes different answers to show that a guess does not depend on the answer.
  return [guess, ...(next.length > 1 ? routineFrom(next) : [])];
}
