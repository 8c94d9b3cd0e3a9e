import { type Message, say } from "@pegbox/messages";
import { m } from "@pegbox/messages/mastermind-rules";
import type { Row } from "./row.ts";
import type { Board } from "./rules.ts";
import { findCode } from "./solver/findCode.ts";

/** Answers that no code could have earned. */
export interface Contradiction {
  /** Rows, from 0, that could each be the one mistake. Empty when there must be several. */
  readonly suspects: readonly number[];
}

/** Null if some code fits all the rows. */
export function findContradiction(board: Board, rows: readonly Row[]): Contradiction | null {
  // If the rows still clash without a whole stretch, one search clears every row in it.
  function suspectsIn(start: number, count: number): number[] {
    if (findCode(board, rows.toSpliced(start, count)) === undefined) return [];
    if (count === 1) return [start];
    const half = count >> 1;
    return [...suspectsIn(start, half), ...suspectsIn(start + half, count - half)];
  }
  return findCode(board, rows) === undefined ? { suspects: suspectsIn(0, rows.length) } : null;
}

/** @internal */
export function contradictionMessage({ suspects }: Contradiction): Message {
  const rows = suspects.map((index) => index + 1);
  return rows.length === 0 ? m.contradictionInSeveral() : m.contradictionIn({ rows });
}

/** Says which answers to look at again. */
export function describeContradiction(contradiction: Contradiction): string {
  return say(contradictionMessage(contradiction));
}
