import type { Random } from "../../../random.ts";
import type { Code } from "../../code.ts";
import type { Row } from "../../row.ts";
import type { Board } from "../../rules.ts";
import { fewCodes, sampleCodes } from "./census.ts";
import { Scorer } from "./scorer.ts";

const SAMPLE = 4000;
const GUESSES_TRIED = 1000;

/**
 * A code that fits and whose answer tells much, on any board. Undefined if no code fits.
 * @internal
 */
export function searchGuess(board: Board, rows: readonly Row[], random: Random): Code | undefined {
  const few = fewCodes(board, rows, SAMPLE);
  const codes = few === null ? sampleCodes(board, rows, random, SAMPLE) : random.shuffled(few);
  const scorer = new Scorer(board, codes);
  const sizes = new Int32Array(scorer.replyCount);
  let best = 0;
  let leastDoubt = Number.POSITIVE_INFINITY;
  for (let guess = 0; guess < Math.min(codes.length, GUESSES_TRIED); guess++) {
    sizes.fill(0);
    for (let code = 0; code < codes.length; code++) sizes[scorer.reply(code, guess)]!++;
    // The least of this sum is the most entropy.
    const doubt = sizes.reduce((sum, size) => sum + (size > 1 ? size * Math.log(size) : 0), 0);
    if (doubt < leastDoubt) [best, leastDoubt] = [guess, doubt];
  }
  return codes[best];
}
