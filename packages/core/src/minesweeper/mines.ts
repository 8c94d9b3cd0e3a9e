// The two ways in which files say where the mines lie.
import type { Cell } from "./cell.ts";
import { indexOf, onBoard } from "./cell.ts";
import { type Layout, MINE } from "./layout.ts";
import { drawRows } from "./rows.ts";
import type { Size } from "./rules.ts";

/** The cells of a list that has two bytes for each, `x` and then `y`. */
export function cellsIn(bytes: Uint8Array): Cell[] {
  return Array.from({ length: bytes.length >> 1 }, (_, at) => [
    bytes[2 * at + 1] as number,
    bytes[2 * at] as number,
  ]);
}

/** The first cell that is off the board or listed twice. */
export function misplaced(size: Size, cells: readonly Cell[]): Cell | undefined {
  const seen = new Set<number>();
  return cells.find((cell) => {
    const before = seen.size;
    return !onBoard(size, cell) || seen.add(indexOf(size, cell)).size === before;
  });
}

export function layoutOfCells(size: Size, mines: readonly Cell[]): Layout {
  const mined = new Set(mines.map((cell) => indexOf(size, cell)));
  return { rows: drawRows(size, (index) => (mined.has(index) ? MINE : ".")), start: null };
}

/** A bit a cell in reading order, `bits` of them to each digit, highest first. */
export function layoutOfBits(size: Size, digits: ArrayLike<number>, bits: number): Layout {
  const mined = (index: number): number =>
    ((digits[Math.floor(index / bits)] ?? 0) >> (bits - 1 - (index % bits))) & 1;
  return { rows: drawRows(size, (index) => (mined(index) === 1 ? MINE : ".")), start: null };
}
