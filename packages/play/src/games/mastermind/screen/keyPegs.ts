import type { Board, Feedback } from "@pegbox/core/mastermind";

/**
 * What the keys typed so far amount to: "bww", "1b2w", "2w1b" and "12" all give 1 black and 2
 * white. Unlike finished feedback, every half-typed text has a meaning. A count that comes after a
 * whole answer begins another.
 */
export function keyPegsOf(typed: string): Feedback {
  let counts: { b?: number; w?: number } = {};
  for (const [token, count, letter] of typed.matchAll(/(10(?=[bw])|\d)?([bw])?/g)) {
    if (token === "") continue;
    if (count !== undefined && counts.b !== undefined && counts.w !== undefined) counts = {};
    const kind = letter === "w" || (letter === undefined && counts.b !== undefined) ? "w" : "b";
    counts[kind] = count === undefined ? (counts[kind] ?? 0) + 1 : Number(count);
  }
  return { black: counts.b ?? 0, white: counts.w ?? 0 };
}

/** The text for this feedback, with each count kept to what fits on the board. */
export function typedKeyPegs({ pegs }: Board, { black, white }: Feedback): string {
  const fit = (count: number): number => Math.max(0, Math.min(count, pegs));
  return `${fit(black)}b${fit(white)}w`;
}
