import { m } from "@pegbox/messages/minesweeper-mbf";
import { ok, type Result, refuse } from "../result.ts";
import { onBoard } from "./cell.ts";
import { boardOf, type Layout, MINE, rulesFor } from "./layout.ts";
import { cellsIn, layoutOfCells, misplaced } from "./mines.ts";
import type { Board } from "./rules.ts";

// MBF: width, height, the mine count in two bytes (big-endian), then x and y for each mine.
const HEADER = 4;
const LONGEST_SIDE = 255;

/** No MBF file is longer, so a reader need not load more. @internal */
export const LONGEST_MBF = HEADER + 2 * 0xffff;

/** The bytes of an MBF file. Refuses a board that is too large for the format. */
export function formatMbf(layout: Layout): Result<Uint8Array<ArrayBuffer>> {
  const { width, height, mines } = boardOf(layout);
  if (width > LONGEST_SIDE || height > LONGEST_SIDE) {
    return refuse("too-large", m.tooLarge({ most: LONGEST_SIDE, width, height }));
  }
  const bytes = [width, height, mines >> 8, mines & 0xff];
  for (const [y, row] of layout.rows.entries()) {
    for (let x = 0; x < width; x++) if (row[x] === MINE) bytes.push(x, y);
  }
  return ok(Uint8Array.from(bytes));
}

/** MBF has no signature, so its size and as many of its mines as are there must make sense. */
export function looksLikeMbf(bytes: Uint8Array): boolean {
  const board = headerOf(bytes);
  const mines = cellsIn(bytes.subarray(HEADER, HEADER + 2 * board.mines));
  if (bytes.length === HEADER + 2 * board.mines) return true;
  const fits = board.mines > 0 && board.mines < board.width * board.height;
  return fits && misplaced(board, mines) === undefined;
}

function headerOf([width = 0, height = 0, high = 0, low = 0]: Uint8Array): Board {
  return { width, height, mines: high * 256 + low };
}

/** Reads the bytes of an MBF file. */
export function parseMbf(bytes: Uint8Array): Result<Layout> {
  const { width, height, ...board } = headerOf(bytes);
  // Until the length bears the header out, its figures may be any file's first bytes.
  const length = HEADER + 2 * board.mines;
  if (bytes.length < length) return refuse("cut-off", m.cutOff());
  if (bytes.length > length) return refuse("too-long", m.tooLong());
  const size = { width, height };
  const mines = cellsIn(bytes.subarray(HEADER));
  const stray = misplaced(size, mines);
  if (stray !== undefined) {
    const [row, column] = stray;
    return onBoard(size, stray)
      ? refuse("listed-twice", m.listedTwice({ row, column }))
      : refuse("off-board", m.offBoard({ row, column, width, height }));
  }
  const layout = layoutOfCells(size, mines);
  const rules = rulesFor(layout);
  return rules.ok ? ok(layout) : rules;
}
