// Counts the parts that each guess of a strip makes. A reply is counted for all 64 guesses at once,
// by comparing and subtracting in byte lanes, so codes come in batches that a byte can count.
import { win } from "../codes";
import { Longs } from "../heap";
import { List } from "../sets";
import { spend } from "../work";
import { STRIP, scoreStrip } from "./strip";

const BATCH = 255;
const MOST_REPLIES = 66;

const REPLIES = memory.data(BATCH * STRIP, 16);
/** For each reply, 64 bytes: the sizes within one batch. */
const COUNTS = memory.data(MOST_REPLIES * STRIP, 16);
/** For each reply, 64 words: the sizes within the whole set. */
const SIZES = memory.data(MOST_REPLIES * STRIP * 4, 16);

/** The work of counting one strip's parts and weighing them. */
export function stripWork(size: i32): f64 {
  return (size + 50) * (win + 6);
}

export function countSizes(set: List): void {
  const cells = (win + 1) * STRIP;
  for (let first = 0; first < set.size; first += BATCH) {
    const batch = min(BATCH, set.size - first);
    const kept = i32x4.splat(first === 0 ? 0 : -1);
    scoreStrip(set, first, batch, REPLIES);
    for (let reply = 0; reply <= win; reply++) countReply(reply, batch);
    for (let cell = 0; cell < cells; cell += 4) {
      const bytes = v128.load32_zero(cell, COUNTS);
      const words = i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(bytes));
      v128.store(cell << 2, i32x4.add(v128.and(v128.load(cell << 2, SIZES), kept), words), SIZES);
    }
  }
  spend(stripWork(set.size));
}

function countReply(reply: i32, batch: i32): void {
  const wanted = i8x16.splat(i8(reply));
  let a = i8x16.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let row: usize = 0, end: usize = batch * STRIP; row < end; row += STRIP) {
    a = i8x16.sub(a, i8x16.eq(v128.load(row, REPLIES), wanted));
    b = i8x16.sub(b, i8x16.eq(v128.load(row, REPLIES + 16), wanted));
    c = i8x16.sub(c, i8x16.eq(v128.load(row, REPLIES + 32), wanted));
    d = i8x16.sub(d, i8x16.eq(v128.load(row, REPLIES + 48), wanted));
  }
  const out = reply * STRIP;
  v128.store(out, a, COUNTS);
  v128.store(out, b, COUNTS + 16);
  v128.store(out, c, COUNTS + 32);
  v128.store(out, d, COUNTS + 48);
}

function partSize(lane: i32, reply: i32): i32 {
  return load<i32>((reply * STRIP + lane) << 2, SIZES);
}

/** Sums `weights[size]` over the parts just counted for a guess. A win adds `winWeight`. */
export function weightOf(lane: i32, weights: Longs, winWeight: i64): i64 {
  let sum = winWeight * partSize(lane, win);
  for (let reply = 0; reply < win - 1; reply++) sum += weights[partSize(lane, reply)];
  return sum;
}

export function largestPart(lane: i32): i32 {
  let largest = 0;
  for (let reply = 0; reply <= win; reply++) largest = max(largest, partSize(lane, reply));
  return largest;
}

/** True only if every guess has a part of `bar` codes or more. The first few replies mostly tell. */
export function allReach(set: List, bar: i32): bool {
  if (set.size > BATCH || bar > set.size) return false;
  scoreStrip(set, 0, set.size, REPLIES);
  const below = i8x16.splat(i8(bar - 1));
  let a = i8x16.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let reply = 0; reply < win - 1; reply++) {
    countReply(reply, set.size);
    a = i8x16.max_u(a, v128.load(reply * STRIP, COUNTS));
    b = i8x16.max_u(b, v128.load(reply * STRIP, COUNTS + 16));
    c = i8x16.max_u(c, v128.load(reply * STRIP, COUNTS + 32));
    d = i8x16.max_u(d, v128.load(reply * STRIP, COUNTS + 48));
    const least = i8x16.min_u(i8x16.min_u(a, b), i8x16.min_u(c, d));
    if (i8x16.all_true(i8x16.sub_sat_u(least, below))) return true;
  }
  return false;
}
