// A blend is the colours of a guess, whatever their order. It alone decides how many key pegs each
// code gives; the order only decides how many of those are black. So one count for a blend bounds
// the parts of all its guesses, and most guesses need never be scored.
import { codeCount, pegs, stockOf } from "../codes";
import { array, freeFrom, heapTop, Ints } from "../heap";
import { List } from "../sets";
import { spend } from "../work";

/** Slots for four times the most blends that a listed board has. */
const SLOT_BITS = 13;

const COUNTS = changetype<Ints>(memory.data(4 * 11));

export let blendCount: i32 = 0;
/** The number of each code's blend. */
export let blends = changetype<StaticArray<u16>>(0);

export function numberBlends(): void {
  blends = array<u16>(codeCount);
  blendCount = 0;
  const top = heapTop();
  const examples = array<i32>(1 << SLOT_BITS);
  memory.fill(changetype<usize>(examples), 0xff, 4 << SLOT_BITS);
  for (let code = 0; code < codeCount; code++) {
    const stock = stockOf(code);
    let slot = (i32(stock % 0x7fffffff) * 0x2c1b3c6d) >>> (32 - SLOT_BITS);
    while (examples[slot] >= 0 && stockOf(examples[slot]) !== stock) {
      slot = (slot + 1) & ((1 << SLOT_BITS) - 1);
    }
    blends[code] = examples[slot] < 0 ? u16(blendCount++) : blends[examples[slot]];
    examples[slot] = code;
  }
  freeFrom(top);
}

/** How many codes give a guess each number of key pegs. The array lasts until the next call. */
export function countKeyPegs(set: List, guess: i32): Ints {
  const stock = stockOf(guess);
  for (let keyPegs = 0; keyPegs <= pegs; keyPegs++) COUNTS[keyPegs] = 0;
  for (let index = 0; index < set.size; index++) {
    COUNTS[i32(popcnt(stockOf(set.codes[index]) & stock))]++;
  }
  spend(30 + set.size);
  return COUNTS;
}
