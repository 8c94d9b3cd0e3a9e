// Bounds on the totals of sets met before, in an open hash table. One word of a key picks the slot
// and 63 more bits must match, so a false match is far less likely than a fault in the computer.
import { take } from "../heap";
import { CodeSet } from "../sets";
import { bindingLimit } from "./bounds";

/** Smaller sets are mostly solved in less time than it takes to look them up. */
const SMALLEST_KEPT = 6;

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
  if (entry === null || entry.check === 0) return false;
  set.lower = max(set.lower, entry.lower);
  set.upper = min(set.upper, entry.upper);
  return true;
}

/** The set's bounds must include what `recall` knew. */
export function keep(key: v128, set: CodeSet): void {
  const entry = find(key, set.size);
  if (entry === null) return;
  entry.check = checkOf(key);
  entry.lower = set.lower;
  entry.upper = set.upper;
}

/** The key's entry, or a free one for it. Larger sets are worth more, so they look further. */
function find(key: v128, size: i32): Entry | null {
  if (size < SMALLEST_KEPT) return null;
  const check = checkOf(key);
  for (let slot = i32x4.extract_lane(key, 0), tries = min(size, 200); tries > 0; tries--, slot++) {
    const entry = entryAt(slot);
    if (entry.check === check || entry.check === 0) return entry;
  }
  return null;
}

function entryAt(slot: i32): Entry {
  return changetype<Entry>(entries + (slot & mask) * offsetof<Entry>());
}

function checkOf(key: v128): u64 {
  return u64(i64x2.extract_lane(key, 1)) | 1;
}
