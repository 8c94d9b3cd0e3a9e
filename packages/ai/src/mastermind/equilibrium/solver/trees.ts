import { type Code, formatFeedback, score } from "@pegbox/core/mastermind";
import type { StrategyNode } from "@pegbox/core/mastermind/solver";

/** The tree that makes the chosen guess for each set of codes. It asks depth first, in a fixed order. */
export function growTree(
  codes: readonly Code[],
  choose: (codes: readonly Code[]) => Code,
): StrategyNode {
  const guess = codes.length === 1 ? codes[0]! : choose(codes);
  const parts: Record<string, Code[]> = {};
  for (const code of codes.filter((other) => other !== guess)) {
    const reply = formatFeedback(score(code, guess));
    parts[reply] ??= [];
    parts[reply].push(code);
  }
  const replies = Object.entries(parts).map(([reply, part]) => [reply, growTree(part, choose)]);
  return { guess, replies: Object.fromEntries(replies) };
}

/** The guesses that a tree takes to break a code. */
export function guessesFor({ guess, replies }: StrategyNode, code: Code): number {
  if (guess === code) return 1;
  return 1 + guessesFor(replies[formatFeedback(score(code, guess))]!, code);
}

/** The most guesses that a tree ever takes. @internal */
export function depthOf({ replies }: StrategyNode): number {
  return 1 + Math.max(0, ...Object.values(replies).map(depthOf));
}
