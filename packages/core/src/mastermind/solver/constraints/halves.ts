// Half of a code is at most five pegs, so even a board of ten billion codes has only 100,000
// halves. Each is a number with four bits a peg, the first peg lowest.
import type { Board } from "../../rules.ts";
import { type Tally, tallyOf } from "./tallies.ts";

/** The halves that have one tally, as a range of indexes. */
interface Bag extends Tally {
  readonly start: number;
  readonly end: number;
}

export interface Halves {
  readonly length: number;
  /** Every half, bag after bag. */
  readonly pegs: Int32Array;
  readonly bags: readonly Bag[];
  readonly bagOf: Int16Array;
}

// The rules ask about the same board after every answer.
let recent = { board: "", halves: [] as Halves[] };

export function halvesOf(board: Board, length: number): Halves {
  const name = `${board.pegs} ${board.colours} ${board.repeats}`;
  if (recent.board !== name) recent = { board: name, halves: [] };
  recent.halves[length] ??= listHalves(board, length);
  return recent.halves[length];
}

function listHalves(board: Board, length: number): Halves {
  const pegs = new Int32Array(board.colours ** length);
  const bagOf = new Int16Array(pegs.length);
  const bags: Bag[] = [];
  let count = 0;

  function arrange(sorted: readonly number[], half: number, used: number): void {
    if (used === (1 << length) - 1) {
      bagOf[count] = bags.length;
      pegs[count++] = half;
      return;
    }
    for (let peg = 0, last = -1; peg < length; peg++) {
      if (used & (1 << peg) || sorted[peg] === last) continue;
      last = sorted[peg]!;
      arrange(sorted, (half << 4) | last, used | (1 << peg));
    }
  }

  function choose(sorted: readonly number[], from: number): void {
    if (sorted.length === length) {
      const start = count;
      arrange(sorted, 0, 0);
      const { low, high } = tallyOf(board, sorted);
      bags.push({ low, high, start, end: count });
      return;
    }
    for (let colour = from; colour < board.colours; colour++) {
      choose([...sorted, colour], board.repeats ? colour : colour + 1);
    }
  }

  choose([], 0);
  return { length, pegs, bags, bagOf };
}

export function packHalf(colours: string, text: string): number {
  return [...text].reduceRight((half, colour) => (half << 4) | colours.indexOf(colour), 0);
}

export function colourAt(half: number, place: number): number {
  return (half >> (4 * place)) & 15;
}

/** In how many places two halves differ. */
export function differences(a: number, b: number): number {
  const bits = a ^ b;
  const differing = (bits | (bits >> 1) | (bits >> 2) | (bits >> 3)) & 0x11111;
  // The product adds the five flags up in its fifth digit.
  return (Math.imul(differing, 0x11111) >> 16) & 15;
}
