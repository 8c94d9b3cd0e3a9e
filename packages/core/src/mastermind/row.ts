import type { Code } from "./code.ts";
import { type Feedback, formatFeedback, sameFeedback, score } from "./feedback.ts";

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
