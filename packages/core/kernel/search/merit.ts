// A guess's merit is the number of its parts, a win counting twice. No total is less than
// 3 × size − merit, and with a merit of at least the size no part has over two codes, so that is exact.
import { codeCount, score, win } from "../codes";
import { array, freeFrom, heapTop } from "../heap";
import { blendCount } from "../oneStep/blends";
import { CodeSet, List } from "../sets";
import { blendWidth, firstSheet, guessOn, keyPegRows, layOut } from "../sieve/layout";
import { addWithMerit, capMerits, prepareMerits, siftMerit } from "../sieve/merits";
import { reserveTable, scan, tabulate, withMerit } from "../simd/table";
import { Shape } from "../symmetry/shape";
import { Symmetry } from "../symmetry/symmetry";

const MOST_ROWS = 1500;
const MOST_BYTES = 48 << 20;
/** Up to this size one of a set's own codes is often perfect, which saves sifting. */
const MOST_TRIED_ALONE = 7;

/** The largest set whose merits can be found. */
export let meritCapacity: i32 = 0;
/** Whether merits come from the sieve of blends, and not from the table. */
export let sifting = false;
let tableNumber: i32 = 1;

export function reserveMerits(largestSet: i32, sift: bool): void {
  sifting = sift;
  if (sift) {
    meritCapacity = codeCount - 1;
    layOut();
    prepareMerits();
    return;
  }
  // A whole board's few distinct guesses are not worth a table.
  meritCapacity = reserveTable(min(min(largestSet, codeCount - 1), MOST_ROWS), MOST_BYTES);
  tableNumber++;
}

/** Above the merit of every guess on the board. */
export function unknownMerit(): i32 {
  return win + 2;
}

/** The greatest merit of any guess, given that it is at most `ceiling`. */
export function bestMerit(set: CodeSet, ceiling: i32): i32 {
  if (set.size > (sifting ? MOST_TRIED_ALONE : win)) return meritFrom(set, 0, ceiling);
  let own = 0;
  for (let index = 0; index < set.size && own <= set.size; index++) {
    own = max(own, ownMerit(set, set.codes[index]));
  }
  // Any other guess has no winning part, and at most one part a code.
  const most = min(ceiling, set.size);
  return own >= most ? own : meritFrom(set, own, most);
}

/** The greatest merit of all the guesses, given that it is from `known` to `ceiling`. */
export function meritFrom(set: CodeSet, known: i32, ceiling: i32): i32 {
  return sifting ? siftMerit(set, known, ceiling) : scanMerits(set, ceiling);
}

/** The first guess with this merit, the set's own codes coming before all others. */
export function firstWithMerit(set: CodeSet, merit: i32): i32 {
  for (let index = 0; index < set.size; index++) {
    if (ownMerit(set, set.codes[index]) >= merit) return set.codes[index];
  }
  if (sifting) return firstSifted(set, merit);
  scanMerits(set, merit);
  return withMerit(merit, 1).codes[0];
}

function firstSifted(set: CodeSet, merit: i32): i32 {
  const rows = keyPegRows(set);
  const caps = array<u8>(blendWidth);
  const found = List.empty(codeCount);
  capMerits(rows, set.size, changetype<usize>(caps), merit);
  let first = codeCount;
  // Blends are numbered in the order of their first guesses.
  for (let blend = 0; blend < blendCount && guessOn(firstSheet(blend), 0) < first; blend++) {
    if (i32(caps[blend]) < merit) continue;
    found.size = 0;
    addWithMerit(found, set, rows, blend, merit);
    if (found.size > 0) first = min(first, found.codes[0]);
  }
  return first;
}

/** As `scan`, once the table holds this set or one that it was split from. */
function scanMerits(set: CodeSet, enough: i32): i32 {
  if (set.table !== tableNumber) {
    const top = heapTop();
    tabulate(set, Symmetry.lasting(Shape.of(set)).distinctGuesses());
    set.table = ++tableNumber;
    freeFrom(top);
  }
  return scan(set, enough);
}

function ownMerit(set: CodeSet, guess: i32): i32 {
  let replies: u64 = 0;
  for (let index = 0; index < set.size; index++) {
    const code = set.codes[index];
    replies |= u64(code !== guess) << score(code, guess);
  }
  return i32(popcnt(replies)) + 2;
}
