import { createRandom, type Random, unwrap } from "@pegbox/core";
import {
  type Bot,
  type Code,
  formatFeedback,
  type Move,
  type Row,
  type Rules,
  randomCode,
  type Strategy,
  type View,
} from "@pegbox/core/mastermind";
import { playGuess, sampleCodes } from "@pegbox/core/mastermind/solver";
import { cunningCodes } from "./cunning.ts";
import { devilAnswers } from "./devil.ts";
import type { PastGame } from "./habits.ts";
import { bookGuess, perfectCode } from "./perfect.ts";
import { drawRelabelling } from "./solver/relabelling.ts";

interface Turn {
  readonly view: View;
  readonly bot: Bot;
  /** The bot's own, and new each move. */
  readonly seed: string;
  /** The opponent's games as breaker on this board, oldest first. */
  readonly past: readonly PastGame[];
}

/** The move for whichever role the round waits for. */
export function botMove({ view, bot, seed, past }: Turn): Move {
  const { rules, round } = view;
  const random = createRandom(seed);
  if (round.phase === "guess") return { type: "guess", code: guess(view, bot.breaker, random) };
  if (round.phase === "set") {
    if (bot.setter === "devil") return { type: "keep" };
    if (bot.setter === "fair") return { type: "set", code: randomCode(rules, random) };
    if (bot.setter === "perfect") return { type: "set", code: perfectCode(rules, random) };
    return { type: "set", code: random.pick(cunningCodes(rules, past, random)) };
  }
  if (round.phase === "answer" && round.pending !== null) {
    const answers = devilAnswers(rules, round.rows, round.pending, random);
    return { type: "answer", feedback: formatFeedback(random.pick(answers)) };
  }
  if (round.phase === "show") {
    return { type: "show", code: random.pick(sampleCodes(rules, round.rows, random, 1)) };
  }
  throw new Error(`A computer player has no move in the phase "${round.phase}"`);
}

function guess({ rules, round }: View, strategy: Strategy, random: Random): Code {
  if (strategy !== "best" && strategy !== "optimal") {
    return searchedGuess(rules, round.rows, strategy, random);
  }
  // A fixed line of play would have codes that always cost it most.
  const guesses = round.rows.map((row) => row.guess);
  const { apply, undo } = drawRelabelling(rules, guesses, random);
  const rows = round.rows.map((row) => ({ ...row, guess: apply(row.guess) }));
  const inColours = { ...rules, digits: false };
  return undo(
    bookGuess(inColours, rows, random) ?? searchedGuess(inColours, rows, strategy, random),
  );
}

function searchedGuess(
  rules: Rules,
  rows: readonly Row[],
  strategy: Strategy,
  random: Random,
): Code {
  const position = { board: rules, rows, turnsLeft: rules.turns - rows.length };
  const advice = playGuess(position, strategy, random);
  return unwrap(advice.ok ? advice : playGuess(position, "best", random)).guess;
}
