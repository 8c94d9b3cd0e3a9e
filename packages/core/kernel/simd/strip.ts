// Scores a strip of 64 guesses at once, one in each byte of four vectors. The strip is first turned
// on its side: for each bit that a code can have, a row of 64 bytes says which guesses have it too.
// A code's key pegs against all 64 are then the sum of the few rows that its own bits name.
import { colours, pegs, placesOf, spellingOf, stockOf } from "../codes";
import { List } from "../sets";

export const STRIP = 64;

const PEGS = memory.data(10 * STRIP, 16);
const PLACES = memory.data(64 * STRIP, 16);
const STOCK = memory.data(64 * STRIP, 16);

/** Takes the guesses from `first` on. Past the end of the list, the last one fills the strip. */
export function loadStrip(guesses: List, first: i32): void {
  const end = pegs * STRIP;
  for (let lane = 0; lane < STRIP; lane++) {
    let from = changetype<usize>(spellingOf(guesses.codes[min(first + lane, guesses.size - 1)]));
    for (let cell = lane; cell < end; cell += STRIP) store<u8>(cell, load<u8>(from++), PEGS);
  }
  fillRows();
}

function fillRows(): void {
  const stride = colours * STRIP;
  const end = pegs * stride;
  for (let lane = 0; lane < STRIP; lane += 16) {
    for (let colour = 0; colour < colours; colour++) {
      const wanted = i8x16.splat(i8(colour));
      const start = colour * STRIP + lane;
      let times = i8x16.splat(0);
      for (let row = start, peg = PEGS + lane; row < end; row += stride, peg += STRIP) {
        const here = i8x16.eq(v128.load(peg), wanted);
        v128.store(PLACES + row, here);
        times = i8x16.sub(times, here);
      }
      for (let row = start; row < end; row += stride) {
        const more = i8x16.gt_s(times, i8x16.splat(0));
        v128.store(STOCK + row, more);
        times = i8x16.add(times, more);
      }
    }
  }
}

/** Writes 64 replies for each of `count` codes, from `first` on. */
export function scoreStrip(set: List, first: i32, count: i32, replies: usize): void {
  const triangles = i8x16(0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 0, 0, 0, 0, 0);
  for (let index = 0; index < count; index++) {
    const code = set.codes[first + index];
    let a = i8x16.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let bits = stockOf(code); bits; bits &= bits - 1) {
      const row = usize(ctz(bits)) << 6;
      a = i8x16.sub(a, v128.load(row, STOCK));
      b = i8x16.sub(b, v128.load(row, STOCK + 16));
      c = i8x16.sub(c, v128.load(row, STOCK + 32));
      d = i8x16.sub(d, v128.load(row, STOCK + 48));
    }
    a = i8x16.swizzle(triangles, a);
    b = i8x16.swizzle(triangles, b);
    c = i8x16.swizzle(triangles, c);
    d = i8x16.swizzle(triangles, d);
    for (let bits = placesOf(code); bits; bits &= bits - 1) {
      const row = usize(ctz(bits)) << 6;
      a = i8x16.sub(a, v128.load(row, PLACES));
      b = i8x16.sub(b, v128.load(row, PLACES + 16));
      c = i8x16.sub(c, v128.load(row, PLACES + 32));
      d = i8x16.sub(d, v128.load(row, PLACES + 48));
    }
    const out = replies + index * STRIP;
    v128.store(out, a);
    v128.store(out, b, 16);
    v128.store(out, c, 32);
    v128.store(out, d, 48);
  }
}
