import { m } from "@pegbox/messages/mastermind-rules";
import type { Random } from "../../random.ts";
import { ok, type Result, refuse } from "../../result.ts";
import type { Code } from "../code.ts";
import type { Strategy } from "../move.ts";
import type { Row } from "../row.ts";
import type { Board } from "../rules.ts";
import { bestChoice, playedChoice, searchedChoice } from "./best.ts";
import { countCodes, fewCodes, sampleCodes, searchGuess } from "./constraints/index.ts";
import { Engine } from "./engine.ts";
import { oneStep } from "./oneStep.ts";
import { canList, checkReach, checkStrategy, MOST_LISTED } from "./reach.ts";
import type { Advice, Position } from "./types.ts";

const CONTRADICTION = refuse("contradiction", m.contradiction());

/** The guess that a strategy plays. `best` and `random` answer on every board. */
export function chooseGuess(
  position: Position,
  strategy: Strategy,
  random: Random,
): Result<Advice> {
  return advise(position, strategy, random, bestChoice);
}

/** The guess in a game. Only `best` differs from `chooseGuess`, and only where that is not exact. */
export function playGuess(position: Position, strategy: Strategy, random: Random): Result<Advice> {
  return advise(position, strategy, random, playedChoice);
}

function advise(
  position: Position,
  strategy: Strategy,
  random: Random,
  best: typeof bestChoice,
): Result<Advice> {
  const { board, rows, turnsLeft } = position;
  if (!canList(board)) return chooseUnlisted(position, strategy, random);
  const engine = new Engine(board);
  const set = engine.fitting(rows);
  if (set === undefined) return CONTRADICTION;
  const remaining = engine.kernel.sizeOf(set);
  const reach = checkReach(board, strategy, remaining);
  if (!reach.ok) return reach;

  if (strategy === "best" || strategy === "optimal") {
    const { guess, optimal } =
      strategy === "best"
        ? best(engine, set, turnsLeft)
        : searchedChoice(engine, set, turnsLeft, { sift: true });
    return ok({ guess: engine.nameOf(guess), remaining, optimal });
  }
  const guess =
    strategy === "random"
      ? engine.kernel.codeAt(set, random.below(remaining))
      : oneStep(engine, strategy, set)(set);
  return ok(plainAdvice(engine.nameOf(guess), remaining));
}

function chooseUnlisted(position: Position, strategy: Strategy, random: Random): Result<Advice> {
  const { board, rows } = position;
  const reach = checkStrategy(board, strategy);
  if (!reach.ok) return reach;
  const guess =
    strategy === "random"
      ? sampleCodes(board, rows, random, 1)[0]
      : searchGuess(board, rows, random);
  return guess === undefined ? CONTRADICTION : ok(plainAdvice(guess, countCodes(board, rows)));
}

/** With one or two codes left, every strategy guesses one of them, and nothing does better. */
function plainAdvice(guess: Code, remaining: number): Advice {
  return { guess, remaining, optimal: remaining <= 2 };
}

/** The codes that fit, in colour order, or null where they are too many to list. */
export function possibleCodes(board: Board, rows: readonly Row[]): Code[] | null {
  return fewCodes(board, rows, MOST_LISTED);
}
