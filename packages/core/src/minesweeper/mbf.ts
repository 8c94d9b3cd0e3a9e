import { m } from "@pegbox/messages/minesweeper-mbf";
import { ok, type Result, refuse } from "../result.ts";
import { boardOf, type Layout, MINE, rulesFor } from "./layout.ts";
import { drawRows } from "./rows.ts";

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

/** Reads the bytes of an MBF file. */
export function parseMbf(bytes: Uint8Array): Result<Layout> {
  if (bytes.length < HEADER) return refuse("cut-off", m.noHeader({ bytes: bytes.length }));
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const size = { width: file.getUint8(0), height: file.getUint8(1) };
  const mines = file.getUint16(2);
  const length = HEADER + 2 * mines;
  if (bytes.length !== length) {
    const sizes = { bytes: bytes.length, mines, length };
    return bytes.length < length
      ? refuse("cut-off", m.cutOff(sizes))
      : refuse("too-long", m.tooLong(sizes));
  }
  const mined = new Set<number>();
  for (let at = HEADER; at < length; at += 2) {
    const [x, y] = [file.getUint8(at), file.getUint8(at + 1)];
    const place = { row: y, column: x };
    if (x >= size.width || y >= size.height) {
      return refuse("off-board", m.offBoard({ ...place, ...size }));
    }
    if (mined.has(y * size.width + x)) return refuse("listed-twice", m.listedTwice(place));
    mined.add(y * size.width + x);
  }
  const layout = { rows: drawRows(size, (index) => (mined.has(index) ? MINE : ".")), start: null };
  const rules = rulesFor(layout);
  return rules.ok ? ok(layout) : rules;
}
