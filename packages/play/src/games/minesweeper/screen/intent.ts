import {
  type Cell,
  type CellMoveType,
  FLAG,
  HIDDEN,
  isHidden,
  neighboursOf,
  type View,
} from "@pegbox/core/minesweeper";
import { symbolAt } from "./cells.ts";

/**
 * What a press asks for. "open" reveals a hidden cell and chords a number, "mark" only ever
 * changes a mark, and "mark-or-chord" is a tap in flag mode.
 */
export type Intent = "open" | "chord" | "mark" | "mark-or-chord";

/** The move that an intent comes to on this cell, if any. */
export function moveFor(
  view: View,
  intent: Intent,
  cell: Cell,
  questionMarks: boolean,
): CellMoveType | null {
  const symbol = symbolAt(view.rows, cell);
  if (!isHidden(symbol)) {
    return intent !== "mark" && sunkBy(view, "chord", cell).length > 0 ? "chord" : null;
  }
  if (intent === "open") return "reveal";
  if (intent === "chord") return null;
  if (symbol === HIDDEN) return "flag";
  return symbol === FLAG && questionMarks ? "question" : "clear";
}

/** The cells that sink while a button is held: those that letting go might reveal. */
export function sunkBy({ rows, rules }: View, intent: "open" | "chord", cell: Cell): Cell[] {
  const alone = intent === "open" && isHidden(symbolAt(rows, cell));
  return (alone ? [cell] : [cell, ...neighboursOf(rules, cell)]).filter((near) => {
    const symbol = symbolAt(rows, near);
    return isHidden(symbol) && symbol !== FLAG;
  });
}
