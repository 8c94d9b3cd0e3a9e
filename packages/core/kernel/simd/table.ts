// A guess's merit is the number of its parts, a win counting twice. The table gives the merits of
// all guesses on any subset of one set. It has a row for each code and a column for each guess, and
// holds the reply as a single bit: OR a subset's rows together, and a column's bits are its parts.
// A row is stored as planes of a byte a guess, with eight replies to a plane.
import { codeCount, win } from "../codes";
import { array, freeFrom, heapTop, take } from "../heap";
import { List } from "../sets";
import { spend } from "../work";
import { loadStrip, STRIP, scoreStrip } from "./strip";

/** Columns scanned at once. The width is a multiple of it. */
const BAND = 128;
const BATCH = 128;
/** Rows longer than this soon fall out of the cache, and take far more work to scan. */
const CACHED_ROW = 16_384;

const REPLIES = memory.data(BATCH * STRIP, 16);

let planes: i32 = 0;
let width: i32 = 0;
let cells: usize = 0;
let merits: usize = 0;
let columns = changetype<List>(0);
let rowOf = changetype<StaticArray<usize>>(0);

/** Sets memory aside for `rows` codes, or as many as fit in `bytes`. Returns how many that is. */
export function reserveTable(rows: i32, bytes: i32): i32 {
  const widest = wholeBands(codeCount);
  planes = (win >> 3) + 1;
  const capacity = min(rows, bytes / (planes * widest));
  columns = List.empty(codeCount);
  rowOf = array<usize>(codeCount);
  merits = take(widest);
  cells = (take(capacity * planes * widest + 64) + 63) & -64;
  return capacity;
}

function wholeBands(count: i32): i32 {
  return (count + BAND - 1) & -BAND;
}

export function tabulate(set: List, guesses: List): void {
  width = wholeBands(guesses.size);
  const stride = planes * width;
  spend((f64(stride) * (set.size + 20)) / 10);
  columns.size = guesses.size;
  memory.copy(
    changetype<usize>(columns.codes),
    changetype<usize>(guesses.codes),
    guesses.size << 2,
  );
  for (let row = 0; row < set.size; row++) rowOf[set.codes[row]] = cells + row * stride;
  for (let first = 0; first < set.size; first += BATCH) {
    const batch = min(BATCH, set.size - first);
    for (let column = 0; column < width; column += STRIP) {
      loadStrip(guesses, column);
      scoreStrip(set, first, batch, REPLIES);
      for (let plane = 0; plane < planes; plane++) {
        writePlane(plane, batch, cells + first * stride + plane * width + column, stride);
      }
    }
  }
}

function writePlane(plane: i32, batch: i32, to: usize, stride: i32): void {
  const base = i8x16.splat(i8(plane << 3));
  const bits = bitsOfPlane(plane);
  for (let from: usize = 0, end: usize = batch * STRIP; from < end; from += STRIP, to += stride) {
    v128.store(to, i8x16.swizzle(bits, i8x16.sub(v128.load(from, REPLIES), base)));
    v128.store(to, i8x16.swizzle(bits, i8x16.sub(v128.load(from, REPLIES + 16), base)), 16);
    v128.store(to, i8x16.swizzle(bits, i8x16.sub(v128.load(from, REPLIES + 32), base)), 32);
    v128.store(to, i8x16.swizzle(bits, i8x16.sub(v128.load(from, REPLIES + 48), base)), 48);
  }
}

/** To count twice, a win also sets the bit of the impossible reply before it. */
function bitsOfPlane(plane: i32): v128 {
  const bits = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0);
  if ((win - 1) >> 3 !== plane) return bits;
  const lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  const atWin = i8x16.eq(lanes, i8x16.splat(i8(win - (plane << 3))));
  const before: i32 = 1 << ((win - 1) & 7);
  return v128.or(bits, v128.and(atWin, i8x16.splat(i8(before))));
}

/** Finds each guess's merit and returns the greatest, or stops as soon as that is `enough`. */
export function scan(set: List, enough: i32): i32 {
  const top = heapTop();
  const rows = array<usize>(set.size);
  for (let index = 0; index < set.size; index++) rows[index] = rowOf[set.codes[index]];
  let most = 0;
  let column = 0;
  for (; column < width && most < enough; column += BAND) {
    const band = scanBand(changetype<usize>(rows), set.size, column);
    while (v128.any_true(i8x16.gt_s(band, i8x16.splat(i8(most))))) most++;
  }
  freeFrom(top);
  const bytes = f64(column * planes) * (set.size + 6);
  spend(50 + bytes / (planes * width > CACHED_ROW ? 16 : 48));
  return most;
}

/** Returns the greatest merit in each lane. */
function scanBand(rows: usize, count: i32, column: i32): v128 {
  const end = rows + (count << 2);
  const out = merits + column;
  let most = i8x16.splat(0);
  for (let plane = 0; plane < planes; plane++) {
    const offset = plane * width + column;
    let a = i8x16.splat(0);
    let b = a;
    let c = a;
    let d = a;
    let e = a;
    let f = a;
    let g = a;
    let h = a;
    for (let row = rows; row < end; row += 4) {
      const band = load<usize>(row) + offset;
      a = v128.or(a, v128.load(band));
      b = v128.or(b, v128.load(band, 16));
      c = v128.or(c, v128.load(band, 32));
      d = v128.or(d, v128.load(band, 48));
      e = v128.or(e, v128.load(band, 64));
      f = v128.or(f, v128.load(band, 80));
      g = v128.or(g, v128.load(band, 96));
      h = v128.or(h, v128.load(band, 112));
    }
    const kept = i8x16.splat(plane === 0 ? 0 : -1);
    most = i8x16.max_u(addBits(out, a, kept), addBits(out + 16, b, kept));
    most = i8x16.max_u(most, i8x16.max_u(addBits(out + 32, c, kept), addBits(out + 48, d, kept)));
    most = i8x16.max_u(most, i8x16.max_u(addBits(out + 64, e, kept), addBits(out + 80, f, kept)));
    most = i8x16.max_u(most, i8x16.max_u(addBits(out + 96, g, kept), addBits(out + 112, h, kept)));
  }
  return most;
}

function addBits(to: usize, bits: v128, kept: v128): v128 {
  const sum = i8x16.add(v128.and(v128.load(to), kept), i8x16.popcnt(bits));
  v128.store(to, sum);
  return sum;
}

/** The first `most` guesses that the last scan found to have at least this merit. */
export function withMerit(least: i32, most: i32): List {
  const found = List.empty(min(most, columns.size));
  const short = i8x16.splat(i8(least - 1));
  for (let first = 0; first < columns.size; first += 16) {
    let lanes = i8x16.bitmask(i8x16.gt_s(v128.load(merits + first), short));
    for (; lanes; lanes &= lanes - 1) {
      const column = first + ctz(lanes);
      if (column >= columns.size || found.size === most) return found;
      found.add(columns.codes[column]);
    }
  }
  return found;
}
