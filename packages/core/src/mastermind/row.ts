import { m } from "@pegbox/messages/mastermind-rules";
import { ok, type Result, refuse } from "../result.ts";
import { quote } from "../text.ts";
import { type Code, parseCode } from "./code.ts";
import { type Feedback, formatFeedback, parseFeedback, sameFeedback, score } from "./feedback.ts";
import type { Board } from "./rules.ts";

/** A guess and what it earned. */
export interface Row {
  readonly guess: Code;
  readonly feedback: Feedback;
}

/** A guess with the feedback that it earns. */
export function scoreRow(code: Code, guess: Code): Row {
  return { guess, feedback: score(code, guess) };
}

/** Whether `code` would have earned this row's feedback. */
export function fitsRow(code: Code, row: Row): boolean {
  return sameFeedback(score(code, row.guess), row.feedback);
}

/** Whether the code would have earned the feedback of every row. */
export function fits(code: Code, rows: readonly Row[]): boolean {
  return rows.every((row) => fitsRow(code, row));
}

export function isWinning(row: Row): boolean {
  return row.feedback.black === row.guess.length;
}

/** Such as "RBGC 1B2W". */
export function formatRow(row: Row): string {
  return `${row.guess} ${formatFeedback(row.feedback)}`;
}

/** Reads "RBGC=1B2W". */
export function parseRow(board: Board, text: string): Result<Row> {
  const [left, right, ...more] = text.split(/[=:]/);
  if (left === undefined || right === undefined || more.length > 0) {
    return refuse("unreadable-row", m.unreadableRow({ text: quote(text) }));
  }
  const guess = parseCode(board, left);
  if (!guess.ok) return guess;
  const feedback = parseFeedback(board, right);
  return feedback.ok ? ok({ guess: guess.value, feedback: feedback.value }) : feedback;
}
