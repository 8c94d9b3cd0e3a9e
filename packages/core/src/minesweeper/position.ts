import { m } from "@pegbox/messages/minesweeper-notation";
import { ok, type Result, refuse } from "../result.ts";
import { cleanRows, countOf, type Rows } from "./rows.ts";

export const HIDDEN = ".";
export const FLAG = "F";
export const QUESTION = "?";

/** What a player sees. Solvers take flags and question marks for plain hidden cells. */
export interface Position {
  /** `0` to `8`, `HIDDEN`, `FLAG` or `QUESTION`. */
  readonly rows: Rows;
  /** All the mines of the board, flagged or not. */
  readonly mines: number;
}

export function isHidden(symbol: string | undefined): boolean {
  return symbol === HIDDEN || symbol === FLAG || symbol === QUESTION;
}

/** Checks the form of a position. Whether any layout fits its numbers is for a solver to say. */
export function makePosition(lines: Rows, mines: number): Result<Position> {
  const cleaned = cleanRows(lines, /[^.0-8#f?]/u, m.positionLegend());
  if (!cleaned.ok) return cleaned;
  const rows = cleaned.value.map((row) => row.toUpperCase().replaceAll("#", "0"));
  if (!Number.isInteger(mines) || mines < 0) return refuse("out-of-range", m.badMines({ mines }));
  const hidden = countOf(rows, HIDDEN) + countOf(rows, FLAG) + countOf(rows, QUESTION);
  if (mines > hidden) return refuse("no-layout", m.tooFewHidden({ hidden, mines }));
  return ok({ rows, mines });
}

/** The text that `parsePosition` reads. */
export function formatPosition({ rows }: Pick<Position, "rows">): string {
  return `${rows.join("\n")}\n`;
}
