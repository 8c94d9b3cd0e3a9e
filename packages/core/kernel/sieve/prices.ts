// Prices what a guess or a blend does to a set: codes are counted by reply in 32 lanes at once, and
// each count is looked up in a list of prices.
import { pegs, placesOf, win } from "../codes";
import { array, freeFrom, heapTop, Ints, take } from "../heap";
import { List } from "../sets";
import { spend } from "../work";
import { blendWidth, rowsOfSheet, SHEET } from "./layout";

/** Counts below this are looked up by a shuffle. */
const FEW = 16;
const BATCH = 255;

const COUNTS = memory.data(SHEET, 16);
const LARGE_COUNTS = memory.data(4 * SHEET, 16);
/** The sums of what was looked up by shuffles, in half words that stop at their greatest value. */
const SMALL_SUMS = memory.data(2 * SHEET, 16);
const STARTS = changetype<Ints>(memory.data(4 * 12));
const ENDS = changetype<Ints>(memory.data(4 * 12));

/** Room for a price for each count up to `largest`. Fill it, and then `seal` it. */
export function priceList(largest: i32): Ints {
  return changetype<Ints>(take(2 * FEW + (max(largest + 1, FEW) << 2)) + 2 * FEW);
}

/** Puts the low and the high bytes of the first few prices before the list. */
export function seal(prices: Ints): void {
  const low = changetype<usize>(prices) - 2 * FEW;
  for (let count = 0; count < FEW; count++) {
    const price = min(prices[count], 0xffff);
    store<u8>(low + count, price);
    store<u8>(low + count, price >> 8, FEW);
  }
}

/** For each blend, the sum over k of `prices[k]` for the codes that give it k key pegs. */
export function priceBlends(rows: StaticArray<usize>, count: i32, prices: StaticArray<Ints>): Ints {
  const sums = array<i32>(blendWidth);
  for (let column = 0; column < blendWidth; column += SHEET) {
    const to = changetype<usize>(sums) + (column << 2);
    clear(to);
    for (let keyPegs = 0; keyPegs <= pegs; keyPegs++) {
      addPrices(to, changetype<usize>(rows), count, column, keyPegs, prices[keyPegs]);
    }
    addSmallSums(to);
  }
  spend((f64(blendWidth * (pegs + 1)) * (count + 20)) / 80);
  return sums;
}

/** For each guess of a sheet, the sum over losing replies of `prices[reply]` for that part. */
export function priceSheet(
  to: Ints,
  set: List,
  rows: StaticArray<usize>,
  blend: i32,
  sheet: i32,
  prices: StaticArray<Ints>,
): void {
  const top = heapTop();
  const size = set.size;
  // The rows of black pegs, listed apart for each number of key pegs.
  const groups = take(((pegs + 1) * size) << 2);
  for (let keyPegs = 0; keyPegs <= pegs; keyPegs++) {
    STARTS[keyPegs] = ENDS[keyPegs] = i32(groups) + ((keyPegs * size) << 2);
  }
  const places = rowsOfSheet(sheet);
  const codes = set.codes;
  for (let index = 0, blacks = take(size * SHEET); index < size; index++, blacks += SHEET) {
    let a = i8x16.splat(0);
    let b = a;
    for (let left = placesOf(codes[index]); left; left &= left - 1) {
      const row = places + usize(ctz(left)) * SHEET;
      a = i8x16.add(a, v128.load(row));
      b = i8x16.add(b, v128.load(row, 16));
    }
    v128.store(blacks, a);
    v128.store(blacks, b, 16);
    const keyPegs = load<u8>(rows[index] + blend);
    store<usize>(ENDS[keyPegs], blacks);
    ENDS[keyPegs] += 4;
  }
  clear(changetype<usize>(to));
  for (let keyPegs = 0, first = 0; keyPegs <= pegs; first += ++keyPegs) {
    const count = (ENDS[keyPegs] - STARTS[keyPegs]) >> 2;
    for (let black = 0; count > 0 && black <= keyPegs && first + black < win - 1; black++) {
      addPrices(changetype<usize>(to), STARTS[keyPegs], count, 0, black, prices[first + black]);
    }
  }
  addSmallSums(changetype<usize>(to));
  freeFrom(top);
  spend(size * (pegs + 1) + 5 * win);
}

function clear(sums: usize): void {
  const zero = i8x16.splat(0);
  for (let at = 0; at < 2 * SHEET; at += 16) {
    v128.store(at, zero, SMALL_SUMS);
    v128.store(sums + 2 * at, zero);
    v128.store(sums + 2 * at, zero, 16);
  }
}

function addSmallSums(sums: usize): void {
  for (let at = 0; at < 2 * SHEET; at += 8) {
    const small = v128.load16x4_u(at, SMALL_SUMS);
    v128.store(sums + 2 * at, i32x4.add(v128.load(sums + 2 * at), small));
  }
}

/** In each lane, counts the rows that hold `value`, and adds the price of that count. */
function addPrices(
  sums: usize,
  rows: usize,
  count: i32,
  column: i32,
  value: i32,
  prices: Ints,
): void {
  if (count > BATCH) {
    addLargePrices(sums, rows, count, column, value, prices);
    return;
  }
  const wanted = i8x16.splat(i8(value));
  let a = i8x16.splat(0);
  let b = a;
  for (let row = rows, end = rows + (count << 2); row < end; row += 4) {
    const at = load<usize>(row) + column;
    a = i8x16.sub(a, i8x16.eq(v128.load(at), wanted));
    b = i8x16.sub(b, i8x16.eq(v128.load(at, 16), wanted));
  }
  if (v128.any_true(v128.and(v128.or(a, b), i8x16.splat(i8(-FEW))))) {
    v128.store(COUNTS, a);
    v128.store(COUNTS, b, 16);
    for (let lane = 0; lane < SHEET; lane += 4) {
      let found = v128.load32_zero(priceAt(prices, lane));
      found = v128.load32_lane(priceAt(prices, lane + 1), found, 1);
      found = v128.load32_lane(priceAt(prices, lane + 2), found, 2);
      found = v128.load32_lane(priceAt(prices, lane + 3), found, 3);
      v128.store(sums + (lane << 2), i32x4.add(v128.load(sums + (lane << 2)), found));
    }
    return;
  }
  const low = v128.load(changetype<usize>(prices) - 2 * FEW);
  const high = v128.load(changetype<usize>(prices) - FEW);
  addHalfWords(SMALL_SUMS, i8x16.swizzle(low, a), i8x16.swizzle(high, a));
  addHalfWords(SMALL_SUMS + 32, i8x16.swizzle(low, b), i8x16.swizzle(high, b));
}

function priceAt(prices: Ints, lane: i32): usize {
  return changetype<usize>(prices) + (i32(load<u8>(lane, COUNTS)) << 2);
}

function addHalfWords(to: usize, low: v128, high: v128): void {
  const first = i8x16.shuffle(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
  const second = i8x16.shuffle(
    low,
    high,
    8,
    24,
    9,
    25,
    10,
    26,
    11,
    27,
    12,
    28,
    13,
    29,
    14,
    30,
    15,
    31,
  );
  v128.store(to, i16x8.add_sat_u(v128.load(to), first));
  v128.store(to, i16x8.add_sat_u(v128.load(to, 16), second), 16);
}

/** As `addPrices`, in batches that a byte can count. */
function addLargePrices(
  sums: usize,
  rows: usize,
  count: i32,
  column: i32,
  value: i32,
  prices: Ints,
): void {
  const wanted = i8x16.splat(i8(value));
  const totals = changetype<Ints>(LARGE_COUNTS);
  for (let at = 0; at < 4 * SHEET; at += 16) v128.store(at, i8x16.splat(0), LARGE_COUNTS);
  for (let row = rows, last = rows + (count << 2); row < last; ) {
    let a = i8x16.splat(0);
    let b = a;
    for (const end = min(last, row + (BATCH << 2)); row < end; row += 4) {
      const at = load<usize>(row) + column;
      a = i8x16.sub(a, i8x16.eq(v128.load(at), wanted));
      b = i8x16.sub(b, i8x16.eq(v128.load(at, 16), wanted));
    }
    v128.store(COUNTS, a);
    v128.store(COUNTS, b, 16);
    for (let lane = 0; lane < SHEET; lane++) totals[lane] += load<u8>(lane, COUNTS);
  }
  for (let lane = 0; lane < SHEET; lane++) changetype<Ints>(sums)[lane] += prices[totals[lane]];
}
