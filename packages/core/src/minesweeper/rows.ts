import type { Message } from "@pegbox/messages";
import { m } from "@pegbox/messages/minesweeper-notation";
import { ok, type Result, refuse } from "../result.ts";
import { quote, tidy } from "../text.ts";
import { SIDES, type Size } from "./rules.ts";

/** Boards are written as rows of text, a character a cell. */
export type Rows = readonly string[];

export function sizeOf(rows: Rows): Size {
  return { width: rows[0]?.length ?? 0, height: rows.length };
}

export function splitLines(text: string): string[] {
  return text.split(/[\r\n\u2028\u2029]+/);
}

/** Drops blank lines and whatever parts the cells, and checks that a rectangle is left. */
export function cleanRows(lines: Rows, forbidden: RegExp, legend: Message): Result<Rows> {
  const typed = lines
    .map((line) => tidy(line).replace(/[\s"]+/g, ""))
    .filter((row) => /[^,;|]/.test(row));
  const gapped = typed.findIndex((row) => /[^,;|][,;|]{2,}[^,;|]/.test(row));
  if (gapped >= 0) return refuse("empty-cell", m.emptyCell({ row: gapped, legend }));
  const rows = typed.map(cellsOf);
  const { width, height } = sizeOf(rows);
  if (height === 0) return refuse("empty", m.noRows());
  for (const [index, row] of rows.entries()) {
    const odd = forbidden.exec(row);
    if (odd !== null) {
      const place = { row: index, column: odd.index };
      return refuse("bad-character", m.badCharacter({ ...place, found: quote(odd[0]), legend }));
    }
    if (row.length !== width) {
      return refuse("ragged", m.ragged({ row: index, cells: row.length, width }));
    }
  }
  if (width > SIDES.most || height > SIDES.most) {
    return refuse("too-large", m.tooLarge({ width, height, most: SIDES.most }));
  }
  return ok(rows);
}

/** A dash is no cell, though some programs use it for one: it counts only between every two cells. */
function cellsOf(row: string): string {
  return row.replace(/^[^-](-[^-])+$/.test(row) ? /-/g : /[,;|]/g, "");
}

export function countOf(rows: Rows, symbol: string): number {
  let count = 0;
  for (const row of rows) {
    for (let at = row.indexOf(symbol); at >= 0; at = row.indexOf(symbol, at + 1)) count++;
  }
  return count;
}

/** Draws a board from the symbol of each cell, by index. */
export function drawRows({ width, height }: Size, symbol: (index: number) => string): string[] {
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => symbol(row * width + column)).join(""),
  );
}
