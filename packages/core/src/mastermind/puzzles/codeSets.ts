// biome-ignore-all lint/style/noNonNullAssertion: hot loops, whose indices are all in range
import { allCodes, palette } from "../code.ts";
import type { Row } from "../row.ts";
import type { Board } from "../rules.ts";

/** A bit for each code of a board, in colour order. */
export type CodeSet = Int32Array;

/**
 * Sets of codes as bits, 32 to a word. A row's set is worked out from the sets of the pegs, by
 * counting in all 32 lanes at once, so no code is ever scored.
 */
export class CodeSets {
  readonly all: CodeSet;
  private readonly colours: string;
  /** By place and then colour: the codes that have that peg. */
  private readonly pegs: CodeSet[][];
  /** By colour and then n: the codes that have it more than n times. */
  private readonly copies: CodeSet[][];

  constructor(board: Board) {
    const codes = allCodes(board);
    const sets = (count: number): CodeSet[] =>
      Array.from({ length: count }, () => new Int32Array(Math.ceil(codes.length / 32)));
    this.colours = palette(board);
    this.all = sets(1)[0]!;
    this.pegs = Array.from({ length: board.pegs }, () => sets(board.colours));
    this.copies = Array.from({ length: board.colours }, () => sets(board.pegs));
    const seen = new Uint8Array(board.colours);
    codes.forEach((code, index) => {
      const [word, bit] = [index >> 5, 1 << index];
      this.all[word]! |= bit;
      seen.fill(0);
      for (let place = 0; place < board.pegs; place++) {
        const colour = this.colours.indexOf(code[place]!);
        this.pegs[place]![colour]![word]! |= bit;
        this.copies[colour]![seen[colour]!++]![word]! |= bit;
      }
    });
  }

  fitting({ guess, feedback }: Row): CodeSet {
    const colours = [...guess].map((colour) => this.colours.indexOf(colour));
    const pegs = colours.map((colour, place) => this.pegs[place]![colour]!);
    const copies = colours.map(
      (colour, place) =>
        this.copies[colour]![colours.slice(0, place).filter((other) => other === colour).length]!,
    );
    const { black, white } = feedback;
    return common([this.all, inExactly(black, pegs), inExactly(black + white, copies)]);
  }

  /**
   * Whether the code falls to reading these sets in turn, each against the pegs that are still
   * possible. No argument from one set at a time, however clever, gets further than this.
   */
  isSettledBy(sets: readonly CodeSet[]): boolean {
    const left = this.all.slice();
    let possible = this.pegs.flat();
    for (let before = Number.POSITIVE_INFINITY; possible.length < before; ) {
      before = possible.length;
      for (const set of sets) {
        const fitting = common([left, set]);
        possible = possible.filter((peg) => {
          if (meet(peg, fitting)) return true;
          for (let word = 0; word < left.length; word++) left[word]! &= ~peg[word]!;
          return false;
        });
      }
    }
    return possible.length === this.pegs.length;
  }
}

export function common(sets: readonly CodeSet[]): CodeSet {
  const result = sets[0]!.slice();
  for (const set of sets) for (let word = 0; word < set.length; word++) result[word]! &= set[word]!;
  return result;
}

export function sizeOf(set: CodeSet): number {
  let size = 0;
  for (let word = 0; word < set.length; word++) {
    for (let bits = set[word]!; bits !== 0; bits &= bits - 1) size++;
  }
  return size;
}

function meet(a: CodeSet, b: CodeSet): boolean {
  for (let word = 0; word < a.length; word++) if ((a[word]! & b[word]!) !== 0) return true;
  return false;
}

/** The codes that are in just `count` of the sets. */
function inExactly(count: number, sets: readonly CodeSet[]): CodeSet {
  const result = new Int32Array(sets[0]!.length);
  const atLeast = new Int32Array(count + 2);
  for (let word = 0; word < result.length; word++) {
    atLeast[0] = -1;
    for (let n = 1; n < atLeast.length; n++) atLeast[n] = 0;
    for (let at = 0; at < sets.length; at++) {
      const bits = sets[at]![word]!;
      for (let n = count + 1; n > 0; n--) atLeast[n]! |= atLeast[n - 1]! & bits;
    }
    result[word] = atLeast[count]! & ~atLeast[count + 1]!;
  }
  return result;
}
