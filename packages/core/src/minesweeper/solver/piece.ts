import { type Box, boxesOf } from "./boxes.ts";
import type { Budget } from "./budget.ts";
import { type Paths, pathsThrough } from "./paths.ts";
import { type Sheet, UNKNOWN } from "./sheet.ts";

/** Clues that share unknown spots, counted apart from the rest of the board. */
export interface Piece {
  readonly clues: readonly number[];
  readonly boxes: readonly Box[];
  /** How many spots its boxes hold. */
  readonly size: number;
  /** `ways[k]` layouts of the piece have `least + k` mines. Empty if none fits. */
  readonly ways: readonly number[];
  readonly least: number;
  /** The chance of a mine on a spot of each box, as of the last `weigh`. */
  readonly chances: number[];
  readonly paths: Paths;
  /** `reaching[offsets[node] + k]` fillings come to a node with k mines. */
  readonly reaching: Float64Array;
  readonly offsets: readonly number[];
}

const PIECE_WORK = 600;
const CLUE_WORK = 80;
const MOST_CLUES = 10_000;
const MOST_COUNTS = 3_000_000;
const LARGEST_COUNT = 1e280;

/** `CHOOSE[9 * n + k]` ways put k mines in a box of n spots. */
const CHOOSE = new Float64Array(81);
for (let n = 0; n <= 8; n++) {
  CHOOSE[9 * n] = 1;
  for (let k = 1; k <= n; k++) CHOOSE[9 * n + k] = (CHOOSE[9 * n + k - 1]! * (n - k + 1)) / k;
}

/**
 * Sorts the clues among `seeds`, and all that are linked to them, into groups, nearest first.
 * @internal
 */
export function linkedClues(sheet: Sheet, seeds: readonly number[]): number[][] {
  const { state, around, notes } = sheet;
  const groups: number[][] = [];
  const seen: number[] = [];
  for (const seed of seeds) {
    if (notes[seed] === 1 || !sheet.isClue(seed)) continue;
    const group = [seed];
    notes[seed] = 1;
    for (let at = 0; at < group.length; at++) {
      seen.push(group[at]!);
      for (let side = 0; side < 8; side++) {
        const spot = group[at]! + around[side]!;
        if (state[spot] !== UNKNOWN || notes[spot] === 1) continue;
        notes[spot] = 1;
        seen.push(spot);
        for (let far = 0; far < 8; far++) {
          const clue = spot + around[far]!;
          if (state[clue]! >= UNKNOWN || notes[clue] === 1) continue;
          notes[clue] = 1;
          group.push(clue);
        }
      }
    }
    groups.push(group);
  }
  for (const spot of seen) notes[spot] = 0;
  return groups;
}

/** Counts the layouts that satisfy some clues. Null past the work limit. @internal */
export function countPiece(sheet: Sheet, clues: readonly number[], budget: Budget): Piece | null {
  const setUp = PIECE_WORK + CLUE_WORK * clues.length;
  if (clues.length > MOST_CLUES || setUp > budget.left) return null;
  budget.left -= setUp;
  const boxes = boxesOf(sheet, clues);
  const paths = pathsThrough(sheet, clues, boxes, budget);
  if (paths === null) return null;
  const { edges, layers, least, most } = paths;
  const offsets: number[] = [];
  let counts = 0;
  for (let node = 0; node < least.length; node++) {
    offsets.push(counts - least[node]!);
    counts += most[node]! - least[node]! + 1;
  }
  if (counts > MOST_COUNTS || counts > budget.left) return null;
  budget.left -= counts;

  const reaching = allocate(counts);
  const ways: number[] = [];
  const end = least.length - 1;
  let size = 0;
  reaching[0] = 1;
  for (let layer = 0; layer < boxes.length && edges.length > 0; layer++) {
    const spots = boxes[layer]!.spots.length;
    size += spots;
    for (let edge = layers[layer]!; edge < layers[layer + 1]!; edge += 3) {
      const from = edges[edge]!;
      const mines = edges[edge + 2]!;
      const source = offsets[from]!;
      const target = offsets[edges[edge + 1]!]! + mines;
      const choices = CHOOSE[9 * spots + mines]!;
      for (let k = least[from]!; k <= most[from]!; k++) {
        reaching[target + k]! += choices * reaching[source + k]!;
      }
    }
  }
  if (2 ** size > LARGEST_COUNT && reaching.some((count) => count > LARGEST_COUNT)) return null;
  for (let k = least[end]!; k <= most[end]! && edges.length > 0; k++) {
    ways.push(reaching[offsets[end]! + k]!);
  }
  return { clues, boxes, size, ways, least: least[end]!, chances: [], paths, reaching, offsets };
}

const SLAB = 1 << 12;
let slab = new Float64Array(0);
let slabUsed = 0;

/** Small typed arrays are slow to make one by one, so they are cut from a slab. */
function allocate(length: number): Float64Array {
  if (length > SLAB / 4) return new Float64Array(length);
  if (slabUsed + length > slab.length) {
    slab = new Float64Array(SLAB);
    slabUsed = 0;
  }
  slabUsed += length;
  return slab.subarray(slabUsed - length, slabUsed);
}

let leaving = new Float64Array(SLAB);

/** Sets the piece's chances, given how likely it is to hold each of its numbers of mines. */
export function weigh(piece: Piece, shares: readonly number[]): void {
  const { boxes, ways, chances, reaching, offsets } = piece;
  const { edges, layers, least, most } = piece.paths;
  if (chances.length > 0 && ways.length === 1) return;
  while (chances.length < boxes.length) chances.push(0.5);
  if (leaving.length < reaching.length) leaving = new Float64Array(reaching.length);
  const weights = leaving.fill(0, 0, reaching.length);
  for (let k = 0; k < ways.length; k++) {
    if (shares[k]! > 0 && ways[k]! > 0) {
      weights[reaching.length - ways.length + k] = Math.max(1e-300, shares[k]! / ways[k]!);
    }
  }
  for (let layer = boxes.length - 1; layer >= 0; layer--) {
    const spots = boxes[layer]!.spots.length;
    let mined = 0;
    let free = 0;
    for (let edge = layers[layer]!; edge < layers[layer + 1]!; edge += 3) {
      const from = edges[edge]!;
      const mines = edges[edge + 2]!;
      const source = offsets[from]!;
      const target = offsets[edges[edge + 1]!]! + mines;
      const choices = CHOOSE[9 * spots + mines]!;
      let flow = 0;
      for (let k = least[from]!; k <= most[from]!; k++) {
        const weight = choices * weights[target + k]!;
        weights[source + k]! += weight;
        flow += weight * reaching[source + k]!;
      }
      mined += flow * mines;
      free += flow * (spots - mines);
    }
    chances[layer] = chanceOf(mined, free);
  }
}

/** Exactly 0 or 1 only if the other side has no weight at all: rounding must prove nothing. */
export function chanceOf(mined: number, free: number): number {
  if (mined === 0 || free === 0) return mined === 0 ? 0 : 1;
  return Math.min(1 - Number.EPSILON, Math.max(Number.MIN_VALUE, mined / (mined + free)));
}
