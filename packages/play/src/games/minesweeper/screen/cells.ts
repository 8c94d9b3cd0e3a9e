import { type Cell, isHidden, neighboursOf, type Rows, sizeOf } from "@pegbox/core/minesweeper";

export function symbolAt(rows: Rows, [row, column]: Cell): string {
  return rows[row]?.charAt(column) ?? "";
}

/** Whether a cell touches no revealed one. */
export function isInland({ rows }: { readonly rows: Rows }, cell: Cell): boolean {
  return neighboursOf(sizeOf(rows), cell).every((near) => isHidden(symbolAt(rows, near)));
}
