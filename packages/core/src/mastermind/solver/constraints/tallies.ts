// A row's key pegs, black and white together, depend only on the code's tally: how many it has of
// each colour. They are a sum over colours, so the tallies that fit are found by pairing the
// counts of the first half of the palette with those of the second.
import { palette } from "../../code.ts";
import type { Row } from "../../row.ts";
import type { Board } from "../../rules.ts";
import { pairUp, type Side, type Sum } from "./pairing.ts";

/** The counts of each half of the palette, as digits in base pegs + 1, so that tallies add. */
export interface Tally {
  readonly low: number;
  readonly high: number;
}

export interface Tallies {
  /** Whether a code with this tally earns every row's number of key pegs. */
  fit(low: number, high: number): boolean;
  /** False only if no tally that fits has at least these pegs. */
  mayContain(part: Tally): boolean;
}

/** `pegs` are indexes in the palette. */
export function tallyOf(board: Board, pegs: readonly number[]): Tally {
  const middle = board.colours >> 1;
  const tally = { low: 0, high: 0 };
  for (const colour of pegs) {
    if (colour < middle) tally.low += (board.pegs + 1) ** colour;
    else tally.high += (board.pegs + 1) ** (colour - middle);
  }
  return tally;
}

/** Undefined when no tally fits. */
export function fitTallies(board: Board, rows: readonly Row[]): Tallies | undefined {
  const base = board.pegs + 1;
  const middle = board.colours >> 1;
  const colours = [...palette(board)];
  const sumOf = (total: number, most: readonly number[]): Sum => ({
    total,
    fill({ items, length }, which, shares) {
      for (let at = 0; at < length; at++) {
        let share = 0;
        for (let rest = items[at]!, colour = which * middle; rest > 0; rest = (rest / base) | 0) {
          share += Math.min(rest % base, most[colour++]!);
        }
        shares[at] = share;
      }
    },
  });
  const { sides, classCount } = pairUp(
    allCounts(board, middle),
    allCounts(board, board.colours - middle),
    [
      sumOf(board.pegs, Array(board.colours).fill(board.pegs)),
      ...rows.map(({ guess, feedback }) =>
        sumOf(
          feedback.black + feedback.white,
          colours.map((colour) => guess.split(colour).length - 1),
        ),
      ),
    ],
  );
  if (classCount === 0) return undefined;

  const size = base ** (board.colours - middle);
  const [lows, highs] = [classTable(sides[0], size), classTable(sides[1], size)];
  const [underLows, underHighs] = [classesAbove(sides[0], base), classesAbove(sides[1], base)];
  return {
    fit: (low, high) => lows[low] !== 0 && lows[low] === highs[high],
    mayContain: ({ low, high }) => ((underLows.get(low) ?? 0) & (underHighs.get(high) ?? 0)) !== 0,
  };
}

/** Every way to count so many colours with no more pegs than a code has. */
function allCounts({ pegs, repeats }: Board, colours: number): Int32Array {
  const found: number[] = [];
  function extend(counts: number, coloursLeft: number, pegsLeft: number): void {
    if (coloursLeft === 0) found.push(counts);
    else {
      for (let count = 0; count <= (repeats ? pegsLeft : Math.min(1, pegsLeft)); count++) {
        extend(counts * (pegs + 1) + count, coloursLeft - 1, pegsLeft - count);
      }
    }
  }
  extend(0, colours, pegs);
  return new Int32Array(found);
}

/** Classes from 1, by counts. Counts that fit nothing have 0. */
function classTable({ items, classes, length }: Side, size: number): Int16Array {
  const table = new Int16Array(size);
  for (let at = 0; at < length; at++) table[items[at]!] = classes[at]! + 1;
  return table;
}

/** For any counts, a bit for each class (modulo 32) that can be reached by adding pegs. */
function classesAbove({ items, classes, length }: Side, base: number): Map<number, number> {
  const above = new Map<number, number>();
  function mark(counts: number, bit: number): void {
    const known = above.get(counts) ?? 0;
    if (known & bit) return;
    above.set(counts, known | bit);
    for (let peg = 1; peg <= counts; peg *= base) {
      if (((counts / peg) | 0) % base > 0) mark(counts - peg, bit);
    }
  }
  for (let at = 0; at < length; at++) mark(items[at]!, 1 << classes[at]!);
  return above;
}
