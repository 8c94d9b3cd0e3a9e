// Draws one of the layouts that fit a sheet, each as likely as any other: first how many mines each
// piece holds, and then a path back through that piece's graph. Counts are kept as logarithms.
import type { Random } from "../../random.ts";
import type { Budget } from "./budget.ts";
import { logFactorial } from "./combine.ts";
import { countPiece, linkedClues, type Piece } from "./piece.ts";
import { MINED, type Sheet, UNKNOWN } from "./sheet.ts";

/** The spots of all the mines, or why there are none to give. */
export type Drawn = readonly number[] | "no-layout" | "over-budget";

const SUM_WORK = 4;

/** Settles the sheet, and leaves it otherwise as it was. */
export function drawMines(sheet: Sheet, random: Random, budget: Budget): Drawn {
  if (!sheet.settle()) return "no-layout";
  const pieces: Piece[] = [];
  for (const clues of linkedClues(sheet, sheet.clues())) {
    const piece = countPiece(sheet, clues, budget);
    if (piece === null) return "over-budget";
    if (piece.ways.length === 0) return "no-layout";
    pieces.push(piece);
  }
  const inPieces = new Set(pieces.flatMap(({ boxes }) => boxes.flatMap(({ spots }) => spots)));
  const interior = sheet.all(UNKNOWN).filter((spot) => !inPieces.has(spot));
  const spare = pieces.reduce((left, { least }) => left - least, sheet.minesLeft);
  const spread = pieces.reduce((sum, { ways }) => sum + ways.length - 1, 0);
  budget.left -= SUM_WORK * spread * (spread + pieces.length);
  if (budget.left < 0) return "over-budget";

  const totals = totalsOf(pieces);
  const whole = totals.at(-1)!.map((log, taken) => log + logChoose(interior.length, spare - taken));
  if (whole.every((log) => log === -Infinity)) return "no-layout";
  let taken = drawPlace(whole, random);
  const mines = [...sheet.all(MINED), ...random.shuffled(interior).slice(0, spare - taken)];
  for (const [place, piece] of [...pieces.entries()].reverse()) {
    const before = totals[place]!;
    const logs = piece.ways.map((ways, own) => Math.log(ways) + (before[taken - own] ?? -Infinity));
    const own = drawPlace(logs, random);
    mines.push(...fill(piece, piece.least + own, random));
    taken -= own;
  }
  return mines;
}

/** `[n][k]` is for the ways in which the first n pieces hold k mines more than their least. */
function totalsOf(pieces: readonly Piece[]): number[][] {
  const totals = [[0]];
  for (const { ways } of pieces) {
    const before = totals.at(-1)!;
    const after = new Array<number>(before.length + ways.length - 1).fill(-Infinity);
    for (const [own, log] of ways.map(Math.log).entries()) {
      for (let k = 0; k < before.length; k++) {
        after[k + own] = logSum(after[k + own]!, before[k]! + log);
      }
    }
    totals.push(after);
  }
  return totals;
}

/** One of the ways to put so many mines in a piece. */
function fill({ boxes, paths, reaching, offsets }: Piece, count: number, random: Random): number[] {
  const { edges, layers, least, most } = paths;
  const mines: number[] = [];
  let node = least.length - 1;
  for (let layer = boxes.length - 1; layer >= 0; layer--) {
    const { spots } = boxes[layer]!;
    const steps: { from: number; put: number }[] = [];
    const logs: number[] = [];
    for (let edge = layers[layer]!; edge < layers[layer + 1]!; edge += 3) {
      const [from, put] = [edges[edge]!, edges[edge + 2]!];
      const rest = count - mines.length - put;
      if (edges[edge + 1] !== node || rest < least[from]! || rest > most[from]!) continue;
      steps.push({ from, put });
      logs.push(Math.log(reaching[offsets[from]! + rest]!) + logChoose(spots.length, put));
    }
    const { from, put } = steps[drawPlace(logs, random)]!;
    mines.push(...random.shuffled(spots).slice(0, put));
    node = from;
  }
  return mines;
}

/** A place in a list of weights, given as logarithms. It is never one of no weight. */
function drawPlace(logs: readonly number[], random: Random): number {
  const top = Math.max(...logs);
  let sum = 0;
  const bounds = logs.map((log) => {
    sum += Math.exp(log - top);
    return sum;
  });
  const drawn = random.fraction() * sum;
  return bounds.findIndex((bound) => drawn < bound);
}

function logSum(a: number, b: number): number {
  const [low, high] = a < b ? [a, b] : [b, a];
  return low === -Infinity ? high : high + Math.log1p(Math.exp(low - high));
}

function logChoose(n: number, k: number): number {
  if (k < 0 || k > n) return -Infinity;
  return logFactorial(n) - logFactorial(k) - logFactorial(n - k);
}
