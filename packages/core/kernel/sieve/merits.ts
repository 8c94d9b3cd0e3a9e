// Merits without a table. The codes that give a blend k key pegs fall into at most k + 1 parts, which
// caps the merit of all its guesses. Typically one blend in fifty has a cap worth looking into.
import { pegs, placesOf } from "../codes";
import { array, freeFrom, heapTop } from "../heap";
import { List } from "../sets";
import { spend } from "../work";
import { blendWidth, firstSheet, guessOn, keyPegRows, lanesOf, rowsOfSheet, SHEET } from "./layout";

/** For each number of key pegs, a bit for each number of black pegs seen. Those past seven follow. */
const SEEN = memory.data(14 * SHEET, 16);
const HIGH = 3 * SHEET;
/** The bit for each number of black pegs, in a low and a high byte. */
const BITS = memory.data(32, 16);
/** For each number of key pegs, the most merit that so many codes can earn, up to 15 of them. */
const CAPS = memory.data(13 * 16, 16);
/** The merits on the sheet that was scored last. */
const MERITS = memory.data(SHEET, 16);

export function prepareMerits(): void {
  for (let keyPegs = 0; keyPegs <= pegs; keyPegs++) {
    for (let codes = 1; codes < 16; codes++) {
      store<u8>(CAPS + (keyPegs << 4) + codes, min(codes + i32(keyPegs === pegs), keyPegs + 1));
    }
  }
  for (let black = 0; black <= pegs; black++) {
    // To count twice, a win also sets the bit of the impossible reply before it.
    const bits = black === pegs ? 3 << (pegs - 1) : 1 << black;
    store<u8>(BITS + black, bits);
    store<u8>(BITS + black, bits >> 8, 16);
  }
}

/** The greatest merit of any guess, given that it is from `known` to `ceiling`. */
export function siftMerit(set: List, known: i32, ceiling: i32): i32 {
  const top = heapTop();
  const rows = keyPegRows(set);
  const caps = changetype<usize>(array<u8>(blendWidth));
  const highest = capMerits(rows, set.size, caps, ceiling);
  let best = known;
  for (let cap = highest; cap > best; cap--) {
    const wanted = i8x16.splat(i8(cap));
    for (let first = 0; first < blendWidth && cap > best; first += 16) {
      let found = i8x16.bitmask(i8x16.eq(v128.load(caps + first), wanted));
      for (; found && cap > best; found &= found - 1) {
        const blend = first + ctz(found);
        for (let sheet = firstSheet(blend); sheet < firstSheet(blend + 1) && cap > best; sheet++) {
          scoreMerits(set, rows, blend, sheet);
          while (lanesAbove(best) & lanesOf(sheet)) best++;
        }
      }
    }
  }
  freeFrom(top);
  return best;
}

/** Adds to `found` the blend's guesses that have at least this merit. */
export function addWithMerit(
  found: List,
  set: List,
  rows: StaticArray<usize>,
  blend: i32,
  least: i32,
): void {
  for (let sheet = firstSheet(blend); sheet < firstSheet(blend + 1); sheet++) {
    let lanes = lanesOf(sheet);
    if (least > 0) {
      scoreMerits(set, rows, blend, sheet);
      lanes &= lanesAbove(least - 1);
    }
    for (; lanes; lanes &= lanes - 1) found.add(guessOn(sheet, ctz(lanes)));
  }
}

/** Writes a byte for each blend that none of its guesses' merits is above, and returns the greatest. */
export function capMerits(rows: StaticArray<usize>, count: i32, caps: usize, ceiling: i32): i32 {
  const end = changetype<usize>(rows) + (count << 2);
  const zero = i8x16.splat(0);
  const roof = i8x16.splat(i8(ceiling));
  let most = zero;
  for (let column = 0; column < blendWidth; column += SHEET) {
    let left = zero;
    let right = zero;
    // Three numbers of key pegs at a time are as many as the registers hold.
    for (let keyPegs = 0; keyPegs <= pegs; keyPegs += 3) {
      const x = i8x16.splat(i8(keyPegs));
      const y = i8x16.splat(i8(keyPegs + 1));
      const z = i8x16.splat(i8(keyPegs + 2));
      let a = zero;
      let b = zero;
      let c = zero;
      let d = zero;
      let e = zero;
      let f = zero;
      for (let row = changetype<usize>(rows); row < end; row += 4) {
        const at = load<usize>(row) + column;
        const one = v128.load(at);
        const two = v128.load(at, 16);
        a = i8x16.sub_sat_s(a, i8x16.eq(one, x));
        b = i8x16.sub_sat_s(b, i8x16.eq(two, x));
        c = i8x16.sub_sat_s(c, i8x16.eq(one, y));
        d = i8x16.sub_sat_s(d, i8x16.eq(two, y));
        e = i8x16.sub_sat_s(e, i8x16.eq(one, z));
        f = i8x16.sub_sat_s(f, i8x16.eq(two, z));
      }
      const at = CAPS + (keyPegs << 4);
      left = i8x16.add(
        i8x16.add(left, capOf(a, at)),
        i8x16.add(capOf(c, at + 16), capOf(e, at + 32)),
      );
      right = i8x16.add(
        i8x16.add(right, capOf(b, at)),
        i8x16.add(capOf(d, at + 16), capOf(f, at + 32)),
      );
    }
    left = i8x16.min_u(left, roof);
    right = i8x16.min_u(right, roof);
    v128.store(caps + column, left);
    v128.store(caps + column, right, 16);
    most = i8x16.max_u(most, i8x16.max_u(left, right));
  }
  spend(40 + (f64(blendWidth * (pegs / 3 + 1)) * (count + 5)) / 40);
  let highest = ceiling;
  while (highest > 0 && !v128.any_true(i8x16.eq(most, i8x16.splat(i8(highest))))) highest--;
  return highest;
}

function capOf(codes: v128, caps: usize): v128 {
  return i8x16.swizzle(v128.load(caps), i8x16.min_u(codes, i8x16.splat(15)));
}

function scoreMerits(set: List, rows: StaticArray<usize>, blend: i32, sheet: i32): void {
  const zero = i8x16.splat(0);
  const end = (pegs > 7 ? pegs + 4 : pegs + 1) * SHEET;
  for (let at = 0; at < end; at += SHEET) {
    v128.store(at, zero, SEEN);
    v128.store(at, zero, SEEN + 16);
  }
  const places = rowsOfSheet(sheet);
  const bits = v128.load(BITS);
  const codes = set.codes;
  for (let index = 0, size = set.size; index < size; index++) {
    const at = i32(load<u8>(rows[index] + blend)) * SHEET;
    let a = zero;
    let b = zero;
    for (let left = placesOf(codes[index]); left; left &= left - 1) {
      const row = places + usize(ctz(left)) * SHEET;
      a = i8x16.add(a, v128.load(row));
      b = i8x16.add(b, v128.load(row, 16));
    }
    v128.store(at, v128.or(v128.load(at, SEEN), i8x16.swizzle(bits, a)), SEEN);
    v128.store(at, v128.or(v128.load(at, SEEN + 16), i8x16.swizzle(bits, b)), SEEN + 16);
    if (at >= 8 * SHEET) seeHigh(at + HIGH, a, b);
  }
  let a = zero;
  let b = zero;
  for (let at = 0; at < end; at += SHEET) {
    a = i8x16.add(a, i8x16.popcnt(v128.load(at, SEEN)));
    b = i8x16.add(b, i8x16.popcnt(v128.load(at, SEEN + 16)));
  }
  v128.store(MERITS, a);
  v128.store(MERITS, b, 16);
  spend(((set.size + 6) * (pegs + 3)) / 2);
}

function seeHigh(at: i32, a: v128, b: v128): void {
  const bits = v128.load(BITS, 16);
  v128.store(at, v128.or(v128.load(at, SEEN), i8x16.swizzle(bits, a)), SEEN);
  v128.store(at, v128.or(v128.load(at, SEEN + 16), i8x16.swizzle(bits, b)), SEEN + 16);
}

function lanesAbove(merit: i32): u32 {
  const bar = i8x16.splat(i8(merit));
  const left = i8x16.bitmask(i8x16.gt_s(v128.load(MERITS), bar));
  return left | (i8x16.bitmask(i8x16.gt_s(v128.load(MERITS, 16), bar)) << 16);
}
