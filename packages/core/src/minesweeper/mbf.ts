import { ok, type Result, refuse } from "../result.ts";
import { plural } from "../text.ts";
import { boardOf, type Layout, MINE, rulesFor } from "./layout.ts";
import { drawRows } from "./rows.ts";

// MBF: width, height, the mine count in two bytes (big-endian), then x and y for each mine.
const HEADER = 4;
const LONGEST_SIDE = 255;

/** No MBF file is longer, so a reader need not load more. */
export const LONGEST_MBF = HEADER + 2 * 0xffff;

export function formatMbf(layout: Layout): Result<Uint8Array<ArrayBuffer>> {
  const { width, height, mines } = boardOf(layout);
  if (width > LONGEST_SIDE || height > LONGEST_SIDE) {
    return refuse(
      "too-large",
      `An MBF file holds at most ${LONGEST_SIDE}×${LONGEST_SIDE} cells, and this board is ${width}×${height}.`,
    );
  }
  const bytes = [width, height, mines >> 8, mines & 0xff];
  for (const [y, row] of layout.rows.entries()) {
    for (let x = 0; x < width; x++) if (row[x] === MINE) bytes.push(x, y);
  }
  return ok(Uint8Array.from(bytes));
}

export function parseMbf(bytes: Uint8Array): Result<Layout> {
  if (bytes.length < HEADER) {
    const length = plural(bytes.length, "byte");
    return refuse("cut-off", `The MBF file is cut off: it has ${length}, and its header takes 4.`);
  }
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const size = { width: file.getUint8(0), height: file.getUint8(1) };
  const mines = file.getUint16(2);
  const length = HEADER + 2 * mines;
  if (bytes.length !== length) {
    const sizes = `it has ${plural(bytes.length, "byte")}, and a board of ${plural(mines, "mine")} takes ${length}`;
    return bytes.length < length
      ? refuse("cut-off", `The MBF file is cut off, or is no MBF file: ${sizes}.`)
      : refuse("too-long", `The MBF file is too long, or is no MBF file: ${sizes}.`);
  }
  const mined = new Set<number>();
  for (let at = HEADER; at < length; at += 2) {
    const [x, y] = [file.getUint8(at), file.getUint8(at + 1)];
    const mine = `a mine at row ${y}, column ${x}`;
    if (x >= size.width || y >= size.height) {
      const board = `${size.width}×${size.height}`;
      return refuse("off-board", `The MBF file has ${mine}, off the board of ${board}.`);
    }
    if (mined.has(y * size.width + x)) {
      return refuse("listed-twice", `The MBF file has ${mine} listed twice.`);
    }
    mined.add(y * size.width + x);
  }
  const layout = { rows: drawRows(size, (index) => (mined.has(index) ? MINE : ".")), start: null };
  const rules = rulesFor(layout);
  return rules.ok ? ok(layout) : rules;
}
