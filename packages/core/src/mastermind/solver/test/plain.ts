// The definitions that the solver is held to, with no bounds, symmetry or packed codes.
import { allCodes } from "../../code.ts";
import { formatFeedback, score } from "../../feedback.ts";

export const SLOW = { timeout: 300_000 };

/** Reads "4x6" or "4x8 no repeats". */
export function boardOf(name) {
  const [pegs, colours] = name.match(/\d+/g).map(Number);
  return { pegs, colours, repeats: !name.includes("no repeats"), digits: false };
}

export function partsOf(codes, guess) {
  const parts = new Map();
  for (const code of codes) {
    const reply = formatFeedback(score(code, guess));
    if (!parts.get(reply)?.push(code)) parts.set(reply, [code]);
  }
  return [...parts.values()];
}

/** Least totals by trying every guess. Infinity where the limit cannot be met. */
export function bruteForce(board) {
  const guesses = allCodes(board);
  const known = new Map();

  function after(codes, guess, limit = Infinity) {
    return partsOf(codes, guess)
      .filter((part) => part[0] !== guess)
      .reduce((total, part) => total + least(part, limit - 1), codes.length);
  }

  function least(codes, limit = Infinity) {
    if (limit < 1) return Infinity;
    if (codes.length === 1) return 1;
    const key = `${codes} ${limit}`;
    if (!known.has(key)) {
      const useful = guesses.filter((guess) => partsOf(codes, guess).length > 1);
      known.set(key, Math.min(...useful.map((guess) => after(codes, guess, limit))));
    }
    return known.get(key);
  }

  return { least, after };
}

const COSTS = {
  minimax: (sizes) => Math.max(...sizes),
  "most-parts": (sizes) => -sizes.length,
  "expected-size": (sizes) => sizes.reduce((sum, size) => sum + size * size, 0),
  // The exponential of Σ size × log size, in whole numbers.
  entropy: (sizes) => sizes.map(BigInt).reduce((product, size) => product * size ** size, 1n),
};

export function plainOneStep(strategy, codes, guesses) {
  const costOf = (guess) => COSTS[strategy](partsOf(codes, guess).map((part) => part.length));
  return [...codes, ...guesses]
    .map((guess) => ({ guess, cost: costOf(guess) }))
    .reduce((best, next) => (next.cost < best.cost ? next : best)).guess;
}
