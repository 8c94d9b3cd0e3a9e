import { type Review, review } from "@pegbox/ai/mastermind";
import { formatFeedback, LIMITS, scoreRow } from "@pegbox/core/mastermind";
import { reject } from "../../../frame/exit.ts";
import { answer } from "../../../frame/output.ts";
import { rulesOf } from "../flags.ts";
import { reviewLines } from "../plain/coaching.ts";
import type { CommandFlags } from "./flags.ts";
import { readCodes } from "./words.ts";

export function runReview(words: readonly string[], flags: CommandFlags): void {
  const graded = grade(words, flags);
  answer(flags, reportOf(graded), () => reviewLines(graded));
}

export function reportReview(words: readonly string[], flags: CommandFlags): object {
  return reportOf(grade(words, flags));
}

function reportOf(graded: Review): object {
  const rows = graded.rows.map((row) => ({ ...row, feedback: formatFeedback(row.feedback) }));
  return { ...graded, rows };
}

function grade(words: readonly string[], flags: CommandFlags): Review {
  const rules = rulesOf(flags);
  const [code, ...guesses] = readCodes(rules, words);
  if (code === undefined || guesses.length === 0) {
    reject("review takes the code and then each guess, as in: review RGYB RBGC RGYB");
  }
  const turns = flags.turns ?? LIMITS.turns.most;
  if (guesses.length > turns)
    reject(`That is ${guesses.length} guesses, and ${turns} is the most.`);
  const broken = guesses.indexOf(code) + 1;
  if (broken > 0 && broken < guesses.length) {
    reject(`Guess ${broken} broke the code, so no guess can follow it.`);
  }
  const rows = guesses.map((guess) => scoreRow(code, guess));
  return review({ ...rules, turns: Math.max(rules.turns, rows.length) }, rows);
}
