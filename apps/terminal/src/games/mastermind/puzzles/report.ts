import { type Code, formatFeedback, formatRow, type Row } from "@pegbox/core/mastermind";
import { speakCode, speakRow } from "@pegbox/play/games/mastermind";
import type { WordedPuzzle, WordedStep } from "@pegbox/play/games/mastermind/puzzles";

/** A puzzle as `--json` gives it. */
export function reportOf({ rows, code, steps }: WordedPuzzle): object {
  return {
    rows: rows.map(({ guess, feedback }) => ({ guess, feedback: formatFeedback(feedback) })),
    code,
    steps: steps.map(stepReport),
  };
}

export function stepReport({ text, rows, ruledOut }: WordedStep): object {
  return { text, rows, ruledOut };
}

export function rowLines(rows: readonly Row[], byEar: boolean): string[] {
  return rows.map((row, at) => (byEar ? speakRow(row, at) : `${at + 1}. ${formatRow(row)}`));
}

export function codeWords(code: Code, byEar: boolean): string {
  return byEar ? speakCode(code) : code;
}
