import { m } from "@pegbox/messages/minesweeper-rules";
import { ok, type Result, refuse } from "../result.ts";
import { quote, tidy } from "../text.ts";
import type { Size } from "./rules.ts";

/** Counted from 0, from the top left. */
export type Cell = readonly [row: number, column: number];

/** A cell's place in reading order. @internal */
export function indexOf({ width }: Size, [row, column]: Cell): number {
  return row * width + column;
}

/** @internal */
export function cellAt({ width }: Size, index: number): Cell {
  return [Math.floor(index / width), index % width];
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function onBoard({ width, height }: Size, [row, column]: Cell): boolean {
  const whole = Number.isInteger(row) && Number.isInteger(column);
  return whole && row >= 0 && row < height && column >= 0 && column < width;
}

/** Refuses a cell that is off the board. */
export function checkCell(size: Size, cell: Cell): Result<Cell> {
  if (onBoard(size, cell)) return ok(cell);
  const [row, column] = cell;
  const [lastRow, lastColumn] = [size.height - 1, size.width - 1];
  return refuse("off-board", m.offBoard({ row, column, lastRow, lastColumn }));
}

/** Visits the up to eight cells that touch a cell, by index and in reading order. @internal */
export function eachNeighbour(size: Size, index: number, visit: (index: number) => void): void {
  const { width, height } = size;
  const column = index % width;
  const row = (index - column) / width;
  for (let r = Math.max(0, row - 1); r <= Math.min(height - 1, row + 1); r++) {
    for (let c = Math.max(0, column - 1); c <= Math.min(width - 1, column + 1); c++) {
      if (r !== row || c !== column) visit(r * width + c);
    }
  }
}

/** The cells that touch this one, at a side or a corner. */
export function neighboursOf(size: Size, cell: Cell): Cell[] {
  const cells: Cell[] = [];
  eachNeighbour(size, indexOf(size, cell), (index) => cells.push(cellAt(size, index)));
  return cells;
}

export function formatCell([row, column]: Cell): string {
  return `${row} ${column}`;
}

// A dash parts the two numbers, unless it follows a gap and touches a digit: that is a minus sign.
const TYPED_CELL = /^[([]? ?(-?\d{1,9})(?: ?[,;] ?| |-| - )(-?\d{1,9}) ?[)\]]?$/;

/** Reads `row column`: also `3,4`, `3-4`, `(3, 4)` and `[3,4]`. */
export function parseCell(size: Size, text: string): Result<Cell> {
  const match = TYPED_CELL.exec(tidy(text).replace(/\s+/g, " "));
  if (match === null) return refuse("bad-cell", m.badCell({ typed: quote(text) }));
  // Adding 0 turns -0 into 0.
  return checkCell(size, [Number(match[1]) + 0, Number(match[2]) + 0]);
}
