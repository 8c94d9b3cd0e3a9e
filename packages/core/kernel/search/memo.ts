// Bounds on the totals of sets met before, in an open hash table. One word of a key picks the slot
// and 63 more bits must match, so a false match is far less likely than a fault in the computer.
import { take } from "../heap";
import { CodeSet } from "../sets";
import { bindingLimit, UNLIMITED } from "./bounds";

/** Smaller sets are mostly solved in less time than it takes to look them up. */
const SMALLEST_KEPT = 6;
const MOST_PROBES = 8;

@unmanaged
class Entry {
  check!: u64;
  lower!: i32;
  upper!: i32;
}

let entries: usize = 0;
let mask: i32 = 0;
/** Only there so that the compiler keeps the loads of `prefetch`. */
let _touched: u64 = 0;

export function reserveMemo(bits: i32): void {
  const bytes = offsetof<Entry>() << bits;
  entries = take(bytes);
  mask = (1 << bits) - 1;
  memory.fill(entries, 0, bytes);
}

/** One set under two limits is two problems. */
export function problemKey(key: v128, size: i32, limit: i32): v128 {
  return i32x4.add(key, i32x4.splat(bindingLimit(size, limit) * 0x3779b1));
}

/** Touching several entries before using any lets the processor fetch them all at once. */
export function prefetch(key: v128, size: i32): void {
  _touched ^= entryAt(select(i32x4.extract_lane(key, 0), 0, size >= SMALLEST_KEPT)).check;
}

/** Tightens the set's bounds by what is known under the key, and says whether anything was. */
export function recall(key: v128, set: CodeSet): bool {
  const entry = find(key, set.size);
  if (entry === null || entry.check !== checkOf(key)) return false;
  set.lower = max(set.lower, entry.lower);
  set.upper = min(set.upper, entry.upper);
  return true;
}

/** The set's bounds must include what `recall` knew. */
export function keep(key: v128, set: CodeSet): void {
  write(key, set.size, set.lower, set.upper);
}

/** An estimate of this depth that was kept, or 0. */
export function recallEstimate(key: v128, size: i32, depth: i32): i32 {
  const own = estimateKey(key, depth);
  const entry = find(own, size);
  return entry !== null && entry.check === checkOf(own) ? entry.upper : 0;
}

export function keepEstimate(key: v128, size: i32, depth: i32, estimate: i32): void {
  write(estimateKey(key, depth), size, size << depth, estimate);
}

function estimateKey(key: v128, depth: i32): v128 {
  return i32x4.add(key, i32x4.splat((UNLIMITED + depth) * 0x3779b1));
}

function write(key: v128, size: i32, lower: i32, upper: i32): void {
  const entry = find(key, size);
  if (entry === null) return;
  entry.check = checkOf(key);
  entry.lower = lower;
  entry.upper = upper;
}

/** The key's entry, or else the one to make way for it: a free one, or that of the easiest set. */
function find(key: v128, size: i32): Entry | null {
  if (size < SMALLEST_KEPT) return null;
  const check = checkOf(key);
  const first = i32x4.extract_lane(key, 0);
  let easiest = entryAt(first);
  for (let slot = first, end = first + min(size, MOST_PROBES); slot !== end; slot++) {
    const entry = entryAt(slot);
    if (entry.check === check || entry.check === 0) return entry;
    if (entry.lower < easiest.lower) easiest = entry;
  }
  return easiest;
}

function entryAt(slot: i32): Entry {
  return changetype<Entry>(entries + (slot & mask) * offsetof<Entry>());
}

function checkOf(key: v128): u64 {
  return u64(i64x2.extract_lane(key, 1)) | 1;
}
