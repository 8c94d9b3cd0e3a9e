// Every code that fits some rows, without listing them. A row's black pegs are a sum over places,
// so left halves are paired with right halves on the black pegs alone. Within a class, the halves
// of one bag are alike in every way that the rows can tell, so one look at two tallies settles a
// whole block of codes. The work depends on the halves and bags, never on the number of codes.
import { type Code, palette } from "../../code.ts";
import { formatRow, type Row } from "../../row.ts";
import type { Board } from "../../rules.ts";
import { colourAt, differences, type Halves, halvesOf, packHalf } from "./halves.ts";
import { pairUp, type Side, type Sum } from "./pairing.ts";
import { fitTallies, type Tallies } from "./tallies.ts";

/** One side's halves, in runs that share a class and a bag. */
export interface Runs {
  /** Pegs in each half. */
  readonly length: number;
  readonly pegs: Int32Array;
  /** Where each run starts in `pegs`, and then where the last one ends. */
  readonly starts: Int32Array;
  /** Each class's first run, and then the number of runs. */
  readonly firsts: Int32Array;
  readonly lows: Int32Array;
  readonly highs: Int32Array;
}

export interface Blocks {
  readonly left: Runs;
  readonly right: Runs;
  /** Visits each pair of runs whose halves join into codes that fit, until `visit` returns true. */
  some(visit: (leftRun: number, rightRun: number) => boolean): void;
  /** A block's codes are counted from 0 to the product of its two runs' sizes. */
  codeAt(leftRun: number, rightRun: number, index: number): Code;
}

export function runSize({ starts }: Runs, run: number): number {
  return starts[run + 1]! - starts[run]!;
}

/** Undefined when it is already plain that no code fits. */
export function findBlocks(board: Board, rows: readonly Row[]): Blocks | undefined {
  const tallies = fitTallies(board, rows);
  if (tallies === undefined) return undefined;
  const colours = palette(board);
  const middle = board.pegs >> 1;
  const halves = [halvesOf(board, middle), halvesOf(board, board.pegs - middle)] as const;
  const { sides, classCount } = pairUp(
    likelyHalves(halves[0], tallies),
    likelyHalves(halves[1], tallies),
    tellingFirst(rows).map((row) => blackPegs(colours, halves, row)),
  );
  if (classCount === 0) return undefined;

  const left = runsOf(halves[0], sides[0], classCount);
  const right = runsOf(halves[1], sides[1], classCount);
  const spell = (runs: Runs, run: number, index: number): string => {
    const half = runs.pegs[runs.starts[run]! + index]!;
    let text = "";
    for (let place = 0; place < runs.length; place++) text += colours[colourAt(half, place)];
    return text;
  };
  return {
    left,
    right,
    some: (visit) => join(left, right, tallies, visit),
    codeAt(leftRun, rightRun, index) {
      const width = runSize(right, rightRun);
      return spell(left, leftRun, (index / width) | 0) + spell(right, rightRun, index % width);
    },
  };
}

/** Each row once. Those with few black pegs drop most halves, which spares the later ones work. */
function tellingFirst(rows: readonly Row[]): Row[] {
  const distinct = new Map(rows.map((row) => [formatRow(row), row]));
  return [...distinct.values()].sort((a, b) => a.feedback.black - b.feedback.black);
}

function likelyHalves({ pegs, bags }: Halves, tallies: Tallies): Int32Array {
  const indexes = new Int32Array(pegs.length);
  let count = 0;
  for (const bag of bags) {
    if (!tallies.mayContain(bag)) continue;
    for (let index = bag.start; index < bag.end; index++) indexes[count++] = index;
  }
  return indexes.subarray(0, count);
}

function blackPegs(colours: string, halves: readonly [Halves, Halves], row: Row): Sum {
  const parts = [row.guess.slice(0, halves[0].length), row.guess.slice(halves[0].length)];
  return {
    total: row.feedback.black,
    fill({ items, length }, which, shares) {
      const { pegs, length: places } = halves[which]!;
      const guessed = packHalf(colours, parts[which]!);
      for (let at = 0; at < length; at++) {
        shares[at] = places - differences(pegs[items[at]!]!, guessed);
      }
    },
  };
}

function runsOf(halves: Halves, { items, classes, length }: Side, classCount: number): Runs {
  // A counting sort is stable, so the halves of a bag stay together within their class.
  const ends = new Int32Array(classCount + 1);
  for (let at = 0; at < length; at++) ends[classes[at]! + 1]!++;
  for (let number = 0; number < classCount; number++) ends[number + 1]! += ends[number]!;
  const sorted = new Int32Array(length);
  for (let at = 0; at < length; at++) sorted[ends[classes[at]!]!++] = items[at]!;

  const pegs = new Int32Array(length);
  const starts = new Int32Array(length + 1);
  const firsts = new Int32Array(classCount + 1);
  const lows = new Int32Array(length);
  const highs = new Int32Array(length);
  let runs = 0;
  for (let number = 0, at = 0; number < classCount; number++) {
    for (let bag = -1; at < ends[number]!; at++) {
      pegs[at] = halves.pegs[sorted[at]!]!;
      if (halves.bagOf[sorted[at]!] === bag) continue;
      bag = halves.bagOf[sorted[at]!]!;
      lows[runs] = halves.bags[bag]!.low;
      highs[runs] = halves.bags[bag]!.high;
      starts[runs++] = at;
    }
    firsts[number + 1] = runs;
  }
  starts[runs] = length;
  return { length: halves.length, pegs, starts: starts.subarray(0, runs + 1), firsts, lows, highs };
}

function join(
  left: Runs,
  { firsts, lows, highs }: Runs,
  { fit }: Tallies,
  visit: (leftRun: number, rightRun: number) => boolean,
): void {
  for (let number = 0; number + 1 < firsts.length; number++) {
    const end = firsts[number + 1]!;
    for (let run = left.firsts[number]!; run < left.firsts[number + 1]!; run++) {
      const low = left.lows[run]!;
      const high = left.highs[run]!;
      for (let other = firsts[number]!; other < end; other++) {
        if (fit(low + lows[other]!, high + highs[other]!) && visit(run, other)) return;
      }
    }
  }
}
