import { type Cell, isHidden, neighboursOf, type Rows, type View } from "@pegbox/core/minesweeper";

export function symbolAt(rows: Rows, [row, column]: Cell): string {
  return rows[row]?.charAt(column) ?? "";
}

/** Whether a cell touches no revealed one. */
export function isInland({ rows, rules }: View, cell: Cell): boolean {
  return neighboursOf(rules, cell).every((near) => isHidden(symbolAt(rows, near)));
}
