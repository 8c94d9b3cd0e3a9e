// Guesses laid out by blend. A blend alone decides each code's key pegs, so one count bounds all its
// guesses, and few blends are worth scoring. Those few need only their black pegs counted.
import { codeCount, colours, pegs, placesOf, repeats, stockOf } from "../codes";
import { array, freeFrom, heapTop, Ints, take } from "../heap";
import { blendCount, blends, numberBlends } from "../oneStep/blends";
import { List } from "../sets";
import { spend } from "../work";

/** Guesses of one blend that are scored at once, in two vectors. So many blends are, too. */
export const SHEET = 32;
/** What the columns past the last blend hold. No code earns so many key pegs. */
const NO_BLEND: u8 = 0x7f;

/** The number of blends, rounded up to whole sheets. */
export let blendWidth: i32 = 0;

let blendOf = changetype<StaticArray<u16>>(0);
let keyPegs: usize = 0;
let firstSheets = changetype<Ints>(0);
let sheetSizes = changetype<Ints>(0);
let sheetCodes = changetype<Ints>(0);
let places: usize = 0;
let sheetBytes: i32 = 0;

/** The layout lasts until the heap is freed. */
export function layOut(): void {
  numberBlends();
  blendOf = blends;
  blendWidth = (blendCount + SHEET - 1) & -SHEET;
  firstSheets = zeroed(blendCount + 1);
  for (let code = 0; code < codeCount; code++) firstSheets[blendOf[code] + 1]++;
  for (let blend = 1; blend <= blendCount; blend++) {
    firstSheets[blend] = firstSheets[blend - 1] + (firstSheets[blend] + SHEET - 1) / SHEET;
  }
  fillSheets(firstSheets[blendCount]);
  fillKeyPegs();
  spend(40 * codeCount + blendCount * blendCount);
}

function zeroed(length: i32): Ints {
  const items = array<i32>(length);
  memory.fill(changetype<usize>(items), 0, length << 2);
  return items;
}

/** A sheet has a row for each bit of `places`, which says which of its guesses have that bit. */
function fillSheets(count: i32): void {
  sheetBytes = pegs * colours * SHEET;
  sheetSizes = zeroed(count);
  sheetCodes = array<i32>(count * SHEET);
  places = (take(count * sheetBytes + 64) + 63) & -64;
  memory.fill(places, 0, count * sheetBytes);
  const top = heapTop();
  const placed = zeroed(blendCount);
  for (let code = 0; code < codeCount; code++) {
    const sheet = firstSheets[blendOf[code]] + placed[blendOf[code]]++ / SHEET;
    const lane = sheetSizes[sheet]++;
    sheetCodes[sheet * SHEET + lane] = code;
    for (let bits = placesOf(code); bits; bits &= bits - 1) {
      store<u8>(rowsOfSheet(sheet) + i32(ctz(bits)) * SHEET + lane, 1);
    }
  }
  freeFrom(top);
}

function fillKeyPegs(): void {
  keyPegs = take(blendCount * blendWidth);
  memory.fill(keyPegs, NO_BLEND, blendCount * blendWidth);
  const top = heapTop();
  const stocks = array<u64>(blendCount);
  for (let blend = 0; blend < blendCount; blend++) stocks[blend] = stockOfBlend(blend);
  for (let row = 0; row < blendCount; row++) {
    for (let blend = 0; blend < blendCount; blend++) {
      store<u8>(keyPegs + row * blendWidth + blend, u8(popcnt(stocks[row] & stocks[blend])));
    }
  }
  freeFrom(top);
}

/** For each of the set's codes, the address of its key pegs against every blend, a byte each. */
export function keyPegRows(set: List): StaticArray<usize> {
  const rows = array<usize>(set.size);
  for (let index = 0; index < set.size; index++) {
    rows[index] = keyPegs + i32(blendOf[set.codes[index]]) * blendWidth;
  }
  return rows;
}

function stockOfBlend(blend: i32): u64 {
  return stockOf(guessOn(firstSheet(blend), 0));
}

/** A blend's sheets run up to the first of the next blend. */
export function firstSheet(blend: i32): i32 {
  return firstSheets[blend];
}

export function guessOn(sheet: i32, lane: i32): i32 {
  return sheetCodes[sheet * SHEET + lane];
}

/** A bit for each lane that holds a guess. */
export function lanesOf(sheet: i32): u32 {
  return u32.MAX_VALUE >> (SHEET - sheetSizes[sheet]);
}

export function rowsOfSheet(sheet: i32): usize {
  return places + sheet * sheetBytes;
}

/**
 * Colours that no code has are all alike. Whether a blend keeps to the first of them, or to the
 * first few where the rules allow no repeats.
 */
export function sparesAbsent(blend: i32, absent: i32): bool {
  const used = i32(stockOfBlend(blend)) & absent;
  const unused = absent ^ used;
  return repeats ? (used & (absent - 1)) === 0 : unused === 0 || used >> ctz(unused) === 0;
}
