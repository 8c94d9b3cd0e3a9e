import { listed } from "../text.ts";
import type { Row } from "./row.ts";
import type { Board } from "./rules.ts";
import { findCode } from "./solver/findCode.ts";

/** Answers that no code could have earned. */
export interface Contradiction {
  /** Rows, from 0, that could each be the one mistake. Empty when there must be several. */
  readonly suspects: readonly number[];
}

export function findContradiction(board: Board, rows: readonly Row[]): Contradiction | null {
  if (findCode(board, rows) !== undefined) return null;
  const suspects = [...rows.keys()].filter(
    (index) => findCode(board, rows.toSpliced(index, 1)) !== undefined,
  );
  return { suspects };
}

export function describeContradiction({ suspects }: Contradiction): string {
  const rows = suspects.map((index) => index + 1);
  const blame =
    rows.length === 0
      ? "More than one row is wrong."
      : `The mistake may be in row ${listed(rows, "or")}.`;
  return `The answers contradict each other: no code fits them all. ${blame}`;
}
