// An equilibrium written down, so that play need not wait for it.
import { allCodes, type Board, type Code } from "@pegbox/core/mastermind";
import type { StrategyNode } from "@pegbox/core/mastermind/solver";
import type { Equilibrium, TreeChance } from "../types.ts";
import { growTree } from "./trees.ts";

export interface Book {
  readonly setter: readonly { readonly pattern: string; readonly chance: number }[];
  /** A tree is its guesses, in the order that `growTree` asks for them. */
  readonly breaker: readonly { readonly chance: number; readonly guesses: string }[];
}

export function writeBook({ setter, breaker }: Equilibrium): Book {
  return {
    setter: setter.map(({ pattern, chance }) => ({ pattern, chance })),
    breaker: breaker.map(({ chance, tree }) => ({ chance, guesses: listGuesses(tree).join(" ") })),
  };
}

export function readTrees(board: Board, { breaker }: Book): TreeChance[] {
  const codes = allCodes(board);
  return breaker.map(({ chance, guesses }) => {
    const listed = guesses.split(" ");
    let next = 0;
    return { chance, tree: growTree(codes, () => listed[next++]!) };
  });
}

function listGuesses({ guess, replies }: StrategyNode): Code[] {
  const branches = Object.values(replies);
  return branches.length === 0 ? [] : [guess, ...branches.flatMap(listGuesses)];
}
