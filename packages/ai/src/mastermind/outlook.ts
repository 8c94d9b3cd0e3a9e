import type { Board, Code, Row } from "@pegbox/core/mastermind";
import { countByPlace, fewCodes } from "@pegbox/core/mastermind/solver";

const MOST_LISTED = 24;

/** What the rows so far say about the code. */
export interface Outlook {
  readonly remaining: number | null;
  /** Whether every code that fits was counted. */
  readonly exact: boolean;
  /** The chance of each colour of the palette, place by place. All zero if no code fits. */
  readonly heat: readonly (readonly number[])[];
  /** The codes that fit, when they are few. */
  readonly codes: readonly Code[] | null;
}

/** What the rows leave possible. */
export function outlook(board: Board, rows: readonly Row[]): Outlook {
  const counts = countByPlace(board, rows);
  const remaining = counts[0]?.reduce((sum, count) => sum + count) ?? 0;
  return {
    remaining,
    exact: true,
    heat: counts.map((place) => place.map((count) => count / Math.max(1, remaining))),
    codes: remaining <= MOST_LISTED ? fewCodes(board, rows, MOST_LISTED) : null,
  };
}
