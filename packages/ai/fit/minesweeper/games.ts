import { unwrap } from "@pegbox/core";
import { type Ground, makeRules, seededGround } from "@pegbox/core/minesweeper";
import type { Census, Sheet } from "@pegbox/core/minesweeper/solver";
import { firstCell } from "../../src/minesweeper/solver/first.ts";
import { chooseGuess } from "../../src/minesweeper/solver/guess.ts";
import type { Weights } from "../../src/minesweeper/solver/weights.ts";
import { clears } from "../../src/minesweeper/trial.ts";

export const EXPERT = unwrap(makeRules({ level: "expert", firstClick: "safe" }));
export const FIRST = firstCell(EXPERT, EXPERT.firstClick);

export function dealExpert(seed: string): Ground {
  return seededGround(EXPERT, seed, FIRST);
}

interface Play {
  /** The first guesses, which are made whatever the weights say. */
  readonly opening?: readonly number[];
  /** Sees each guess that the weights decide, with the guesses before it. */
  readonly watch?: (sheet: Sheet, census: Census, before: readonly number[]) => void;
}

export function playExpert(
  ground: Ground,
  weights: Weights,
  { opening = [], watch }: Play = {},
): { won: boolean; guesses: number[] } {
  const guesses: number[] = [];
  const won = clears(EXPERT, ground, FIRST, (sheet, census) => {
    const given = opening[guesses.length];
    const guess =
      given === undefined ? chooseGuess(sheet, census, weights) : { spot: given, why: "given" };
    if (guess.why === "look-ahead") watch?.(sheet, census, [...guesses]);
    guesses.push(guess.spot);
    return guess;
  });
  return { won, guesses };
}
