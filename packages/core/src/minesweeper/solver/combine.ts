// Joins the pieces and the interior (the unknown spots that touch no clue) under the mine count.
//
// The counts are far beyond a double on a large board. So every mine is given the same odds, the
// *tilt*, chosen to make the true mine count a typical one. That changes no chance, and turns each
// list of counts into a distribution whose bulk is the part that matters. A weight that would
// underflow is held at a floor, so that zero always means impossible.
import type { Budget } from "./budget.ts";
import { chanceOf, type Piece, weigh } from "./piece.ts";

const FLOOR = 1e-140;
/** Up to this spread in the pieces' mines, the board's density is tilt enough. */
const NARROW = 40;
const BALANCE_WORK = 150;

export interface Combined {
  /** The natural logarithm of the number of layouts: -Infinity if there is none. */
  readonly logLayouts: number;
  readonly interiorChance: number;
}

const NO_LAYOUT: Combined = { logLayouts: -Infinity, interiorChance: 0 };

/** The distribution of the mines in one piece, or in two halves of a list of pieces. */
interface Sum {
  readonly weights: number[];
  /** What was divided out of the weights, as a logarithm. */
  readonly logScale: number;
  readonly piece: Piece | null;
  readonly halves: readonly [Sum, Sum] | null;
}

/** Counts the layouts, and weighs every piece. Null past the work limit. */
export function combine(
  pieces: readonly Piece[],
  interior: number,
  mines: number,
  budget: Budget,
): Combined | null {
  const varying: Piece[] = [];
  let spare = mines;
  let spread = 0;
  let spots = interior;
  let logFixed = 0;
  for (const piece of pieces) {
    if (piece.ways.length === 0) return NO_LAYOUT;
    spare -= piece.least;
    spread += piece.ways.length - 1;
    spots += piece.size;
    budget.left -= 40 + piece.reaching.length;
    if (piece.ways.length > 1) varying.push(piece);
    else logFixed += Math.log(piece.ways[0]!);
  }
  if (spare < 0 || spare > spread + interior) return NO_LAYOUT;
  const work = spread * (spread / 3 + (spread > NARROW ? BALANCE_WORK : 0));
  if (work > budget.left) return null;
  budget.left -= work;

  const tilt =
    spread > NARROW
      ? balance(varying, interior, spare)
      : Math.log((mines + 1) / (spots - mines + 1));
  const sum = sumOf(varying, 0, varying.length, tilt);
  const rest = interiorWays(interior, spare, spread);
  const logScale = untilt(rest, -tilt);
  let total = 0;
  let mined = 0;
  let free = 0;
  for (let k = 0; k <= spread; k++) {
    const weight = sum.weights[k]! * rest[k]!;
    total += weight;
    mined += weight * (spare - k);
    free += weight * (interior - spare + k);
  }
  if (total === 0) return NO_LAYOUT;
  shareOut(sum, rest);
  for (const piece of pieces) if (piece.ways.length === 1) weigh(piece, CERTAIN);
  const logLayouts = Math.log(total) + logScale + sum.logScale + logFixed;
  return { logLayouts, interiorChance: chanceOf(mined, free) };
}

const CERTAIN = [1];

/** The logarithm of the ways to fill the interior, for each number of mines that the pieces take. */
function interiorWays(interior: number, spare: number, spread: number): number[] {
  const logs: number[] = [];
  const fullest = Math.min(spare, interior);
  let log = logFactorial(interior) - logFactorial(fullest) - logFactorial(interior - fullest);
  for (let mines = spare; logs.length <= spread; mines--) {
    const fits = mines >= 0 && mines <= interior;
    logs.push(fits ? log : -Infinity);
    if (fits) log += Math.log(mines / (interior - mines + 1));
  }
  return logs;
}

const LOG_FACTORIALS = [0];

export function logFactorial(n: number): number {
  for (let next = LOG_FACTORIALS.length; next <= n; next++) {
    LOG_FACTORIALS.push(LOG_FACTORIALS[next - 1]! + Math.log(next));
  }
  return LOG_FACTORIALS[n]!;
}

/** Turns logarithms into tilted weights of at most 1, in place. Returns what it divided out. */
function untilt(logs: number[], tilt: number): number {
  let top = -Infinity;
  for (let k = 0; k < logs.length; k++) top = Math.max(top, logs[k]! + k * tilt);
  for (let k = 0; k < logs.length; k++) {
    logs[k] = logs[k] === -Infinity ? 0 : Math.max(FLOOR, Math.exp(logs[k]! - top + k * tilt));
  }
  return top;
}

/** Scales weights to at most 1, in place. Returns what it divided out. */
function rescale(weights: number[]): number {
  let top = 0;
  for (let k = 0; k < weights.length; k++) top = Math.max(top, weights[k]!);
  for (let k = 0; k < weights.length; k++) {
    if (weights[k]! > 0) weights[k] = Math.max(FLOOR, weights[k]! / top);
  }
  return top;
}

function tilted(piece: Piece, tilt: number): Sum {
  const weights: number[] = [];
  for (const count of piece.ways) weights.push(Math.log(count));
  return { weights, logScale: untilt(weights, tilt), piece, halves: null };
}

function sumOf(pieces: readonly Piece[], from: number, to: number, tilt: number): Sum {
  if (from === to) return { weights: CERTAIN, logScale: 0, piece: null, halves: null };
  if (from + 1 === to) return tilted(pieces[from]!, tilt);
  const left = sumOf(pieces, from, (from + to) >> 1, tilt);
  const right = sumOf(pieces, (from + to) >> 1, to, tilt);
  const a = left.weights;
  const b = right.weights;
  const weights: number[] = [];
  for (let k = 0; k < a.length + b.length - 1; k++) {
    let weight = 0;
    const last = Math.min(k, a.length - 1);
    for (let i = Math.max(0, k - b.length + 1); i <= last; i++) weight += a[i]! * b[k - i]!;
    weights.push(weight);
  }
  const logScale = left.logScale + right.logScale + Math.log(rescale(weights));
  return { weights, logScale, piece: null, halves: [left, right] };
}

/** `outside[k]` is the weight of all else, when this sum holds k mines above its least. */
function shareOut({ weights, piece, halves }: Sum, outside: number[]): void {
  if (piece !== null) {
    for (let k = 0; k < weights.length; k++) outside[k]! *= weights[k]!;
    rescale(outside);
    weigh(piece, outside);
  }
  for (let side = 0; halves !== null && side < 2; side++) {
    const own = halves[side]!;
    const other = halves[1 - side]!.weights;
    const beyond: number[] = [];
    for (let k = 0; k < own.weights.length; k++) {
      let weight = 0;
      for (let i = 0; i < other.length; i++) weight += other[i]! * outside[k + i]!;
      beyond.push(weight);
    }
    rescale(beyond);
    shareOut(own, beyond);
  }
}

/** The tilt, as a logarithm, at which the pieces and free spots expect `spare` more than their least. */
export function balance(pieces: readonly Piece[], free: number, spare: number): number {
  let [low, high] = [-30, 30];
  while (high - low > 1e-3) {
    const tilt = (low + high) / 2;
    let expected = free / (1 + Math.exp(-tilt));
    for (const piece of pieces) {
      const { weights } = tilted(piece, tilt);
      const total = weights.reduce((sum, weight) => sum + weight);
      expected += weights.reduce((sum, weight, k) => sum + weight * k, 0) / total;
    }
    if (expected > spare) high = tilt;
    else low = tilt;
  }
  return low;
}

/**
 * Weighs a piece as if the rest of the board could take any number of mines, at these odds.
 * @internal
 */
export function weighAlone(piece: Piece, tilt: number): void {
  weigh(piece, tilted(piece, tilt).weights);
}
