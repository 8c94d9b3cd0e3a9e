import type { Random } from "../../../random.ts";
import { type Code, palette } from "../../code.ts";
import type { Row } from "../../row.ts";
import type { Board } from "../../rules.ts";
import { type Blocks, findBlocks, type Runs, runSize } from "./blocks.ts";
import { colourAt } from "./halves.ts";

/** How many codes fit. Exact on every board. */
export function countCodes(board: Board, rows: readonly Row[]): number {
  const blocks = findBlocks(board, rows);
  return blocks === undefined ? 0 : sizeOf(blocks);
}

/** The codes that fit, in colour order, or null if there are more than `most`. @internal */
export function fewCodes(board: Board, rows: readonly Row[], most: number): Code[] | null {
  const blocks = findBlocks(board, rows);
  const codes: Code[] = [];
  blocks?.some((leftRun, rightRun) => {
    const size = blockSize(blocks, leftRun, rightRun);
    for (let index = 0; index < size; index++) codes.push(blocks.codeAt(leftRun, rightRun, index));
    return codes.length > most;
  });
  if (codes.length > most) return null;
  const colours = palette(board);
  return codes.sort((a, b) => {
    let place = 0;
    while (place < board.pegs - 1 && a[place] === b[place]) place++;
    return colours.indexOf(a[place]!) - colours.indexOf(b[place]!);
  });
}

/** Independent draws from the codes that fit, each as likely as any other. Empty if none fits. */
export function sampleCodes(
  board: Board,
  rows: readonly Row[],
  random: Random,
  count: number,
): Code[] {
  const blocks = findBlocks(board, rows);
  if (blocks === undefined) return [];
  const total = sizeOf(blocks);
  // One draw has 32 bits, and there may be more codes than that tells apart.
  const ranks = Float64Array.from({ length: count }, () =>
    Math.floor(((random.below(2 ** 20) + random.fraction()) / 2 ** 20) * total),
  ).sort();
  const codes: Code[] = [];
  let passed = 0;
  blocks.some((leftRun, rightRun) => {
    const size = blockSize(blocks, leftRun, rightRun);
    while (codes.length < count && ranks[codes.length]! < passed + size) {
      codes.push(blocks.codeAt(leftRun, rightRun, ranks[codes.length]! - passed));
    }
    passed += size;
    return codes.length === count;
  });
  return random.shuffled(codes);
}

/** For each place, how many of the codes that fit have each colour of the palette there. */
export function countByPlace(board: Board, rows: readonly Row[]): number[][] {
  const blocks = findBlocks(board, rows);
  if (blocks === undefined) return noCounts(board.pegs, board.colours);
  const { left, right } = blocks;
  const leftPartners = new Int32Array(left.starts.length - 1);
  const rightPartners = new Int32Array(right.starts.length - 1);
  blocks.some((leftRun, rightRun) => {
    leftPartners[leftRun]! += runSize(right, rightRun);
    rightPartners[rightRun]! += runSize(left, leftRun);
    return false;
  });
  return [...countSide(board, left, leftPartners), ...countSide(board, right, rightPartners)];
}

function countSide(board: Board, runs: Runs, partners: Int32Array): number[][] {
  const counts = noCounts(runs.length, board.colours);
  partners.forEach((codes, run) => {
    for (let at = runs.starts[run]!; at < runs.starts[run + 1]!; at++) {
      for (let place = 0; place < runs.length; place++) {
        counts[place]![colourAt(runs.pegs[at]!, place)]! += codes;
      }
    }
  });
  return counts;
}

function noCounts(places: number, colours: number): number[][] {
  return Array.from({ length: places }, () => Array<number>(colours).fill(0));
}

function blockSize({ left, right }: Blocks, leftRun: number, rightRun: number): number {
  return runSize(left, leftRun) * runSize(right, rightRun);
}

function sizeOf(blocks: Blocks): number {
  const total = new Float64Array(1);
  blocks.some((leftRun, rightRun) => {
    total[0]! += blockSize(blocks, leftRun, rightRun);
    return false;
  });
  return total[0]!;
}
