import { type Review, review } from "@pegbox/ai/mastermind";
import { formatFeedback, LIMITS, scoreRow } from "@pegbox/core/mastermind";
import { m } from "@pegbox/messages/mastermind-output";
import { reject } from "../../../frame/exit.ts";
import { answer } from "../../../frame/output.ts";
import { rulesOf } from "../flags.ts";
import { reviewLines } from "../plain/coaching.ts";
import type { CommandFlags } from "./flags.ts";
import { wordingFor } from "./wording.ts";
import { readCodes } from "./words.ts";

export async function runReview(words: readonly string[], flags: CommandFlags): Promise<void> {
  const graded = grade(words, flags);
  const word = await wordingFor(flags);
  answer(flags, reportOf(graded), () => reviewLines(graded).map(word));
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
    reject(m.reviewUsage());
  }
  const turns = flags.turns ?? LIMITS.turns.most;
  if (guesses.length > turns) reject(m.tooManyGuesses({ guesses: guesses.length, most: turns }));
  const broken = guesses.indexOf(code) + 1;
  if (broken > 0 && broken < guesses.length) {
    reject(m.guessAfterWin({ guess: broken }));
  }
  const rows = guesses.map((guess) => scoreRow(code, guess));
  return review({ ...rules, turns: Math.max(rules.turns, rows.length) }, rows);
}
