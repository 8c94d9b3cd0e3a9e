/** Each round gives an opening this many times as long as the one before did. */
const GROWTH = 7;
/** A shorter round would hardly better the first, which takes each set's likeliest guesses. */
const LEAST_SECONDS = 0.5;

export interface Round {
  /** How many of the best openings go into it. */
  readonly openings: number;
  /** For each of them. */
  readonly seconds: number;
}

/** At most `most` rounds, that come to this long in all. Each drops an opening, so the last has one. */
export function planRounds(seconds: number, most: number): Round[] {
  const counts = Array.from({ length: most }, (_, index) => most - index);
  const last = seconds / counts.reduce((sum, count) => sum + count / GROWTH ** (count - 1), 0);
  const rounds = counts.map((count) => ({
    openings: count,
    seconds: last / GROWTH ** (count - 1),
  }));
  const tooShort = rounds.some((round) => round.seconds < LEAST_SECONDS);
  return most > 1 && tooShort ? planRounds(seconds, most - 1) : rounds;
}
