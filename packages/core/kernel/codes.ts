// Codes are numbered in colour order. Each is also two sets of bits, so that scoring is two
// population counts:
//   places  has bit (peg × colours + colour) for each peg. Shared bits are black key pegs.
//   stock   has bit (k × colours + colour) if the colour stands more than k times. Shared bits
//           are key pegs of either kind.
import { Bytes, take } from "./heap";

export let pegs: i32 = 0;
export let colours: i32 = 0;
export let repeats = false;
export let codeCount: i32 = 0;
/** The winning reply. It is also the number of replies, as the one before it cannot happen. */
export let win: i32 = 0;

let records: usize = 0;
let spellings: usize = 0;

const SPELLING = memory.data(16);

export function listCodes(pegCount: i32, colourCount: i32, mayRepeat: bool, count: i32): void {
  pegs = pegCount;
  colours = colourCount;
  repeats = mayRepeat;
  win = replyOf(pegs, pegs);
  records = take(count << 5);
  spellings = take(count * pegs + 16);
  extend(0, 0, 0, 0);
}

function extend(peg: i32, places: u64, stock: u64, value: i32): void {
  if (peg === pegs) {
    const record = records + (codeCount << 5);
    store<u64>(record, places);
    store<u64>(record, stock, 8);
    v128.store(record, scramble(value), 16);
    v128.store(spellings + codeCount++ * pegs, v128.load(SPELLING));
    return;
  }
  for (let colour = 0; colour < colours; colour++) {
    let next = u64(1) << colour;
    if (!repeats && stock & next) continue;
    while (stock & next) next <<= colours;
    store<u8>(SPELLING + peg, colour);
    const place = u64(1) << (peg * colours + colour);
    extend(peg + 1, places | place, stock | next, value * colours + colour);
  }
}

/** Four unrelated hashes of one number. */
export function scramble(value: i32): v128 {
  let x = i32x4.add(i32x4.splat(value), i32x4(0x1f3d5b79, 0x3c6ef372, 0x5a827999, 0x78dde6e4));
  x = i32x4.mul(v128.xor(x, i32x4.shr_u(x, 16)), i32x4.splat(0x21f0aaad));
  x = i32x4.mul(v128.xor(x, i32x4.shr_u(x, 15)), i32x4.splat(0x735a2d97));
  return v128.xor(x, i32x4.shr_u(x, 15));
}

/** A reply is feedback as one small number, ordered by key pegs and then by black ones. */
function replyOf(black: i32, keyPegs: i32): i32 {
  return ((keyPegs * (keyPegs + 1)) >> 1) + black;
}

export function score(code: i32, guess: i32): i32 {
  const black = popcnt(placesOf(code) & placesOf(guess));
  return replyOf(i32(black), i32(popcnt(stockOf(code) & stockOf(guess))));
}

export function placesOf(code: i32): u64 {
  return load<u64>(records + (code << 5));
}

export function stockOf(code: i32): u64 {
  return load<u64>(records + (code << 5), 8);
}

/** The hash of the code, read as a number with a digit for each peg. */
export function hashOf(code: i32): v128 {
  return v128.load(records + (code << 5), 16);
}

/** The code's colours, peg by peg. */
export function spellingOf(code: i32): Bytes {
  return changetype<Bytes>(spellings + code * pegs);
}
