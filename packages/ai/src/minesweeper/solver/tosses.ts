// A *toss* is a set of spots with two fillings that no number outside it can ever tell apart.
// Half of the layouts with a toss are lost whatever is played, so a risk taken on one costs less
// than it seems, and a toss that is certain should be taken at once, for what it reveals.
import {
  type Budget,
  type Census,
  MINED,
  recount,
  SAFE,
  type Sheet,
  UNKNOWN,
  WALL,
} from "@pegbox/core/minesweeper/solver";

/** Tosses that seem rarer than this are not counted. */
const RAREST = 0.004;

/** A spot of a certain toss: a chain of clues that each have one mine in two spots. */
export function findForcedToss(sheet: Sheet, census: Census): number | null {
  const seen = new Set<number>();
  for (const piece of census.pieces) {
    for (const clue of piece.clues) {
      if (!isLink(sheet, clue)) continue;
      const first = sheet.near(clue, UNKNOWN)[0]!;
      if (seen.has(first)) continue;
      const chain = chainFrom(sheet, first);
      for (const spot of chain.keys()) seen.add(spot);
      if (Math.abs(census.chance[first]! - 0.5) < 1e-9 && isBlind(sheet, chain)) return first;
    }
  }
  return null;
}

function isLink(sheet: Sheet, spot: number): boolean {
  return sheet.state[spot]! < UNKNOWN && sheet.unknownNear[spot] === 2;
}

/** The spots of a chain, with 1 on those of one filling and -1 on those of the other. */
function chainFrom(sheet: Sheet, first: number): Map<number, number> {
  const chain = new Map([[first, 1]]);
  for (const [spot, sign] of chain) {
    for (const step of sheet.around) {
      if (!isLink(sheet, spot + step)) continue;
      for (const next of sheet.near(spot + step, UNKNOWN)) {
        if (!chain.has(next)) chain.set(next, -sign);
      }
    }
  }
  return chain;
}

function isBlind(sheet: Sheet, chain: ReadonlyMap<number, number>): boolean {
  const difference = new Map<number, number>();
  let total = 0;
  for (const [spot, sign] of chain) {
    total += sign;
    for (const step of sheet.around) {
      const other = spot + step;
      if (isMute(sheet, other) || chain.has(other)) continue;
      difference.set(other, (difference.get(other) ?? 0) + sign);
    }
  }
  return total === 0 && [...difference.values()].every((sum) => sum === 0);
}

function isMute({ state }: Sheet, spot: number): boolean {
  return state[spot] === MINED || state[spot] === WALL;
}

/** Steps from a shape's first spot. It is a toss when every one of its watchers is a mine. */
interface Shape {
  readonly mined: readonly number[];
  readonly safe: readonly number[];
  readonly watchers: readonly number[];
}

function shapesOn(down: number): Shape[] {
  const domino = (along: number, across: number): Shape => ({
    mined: [0],
    safe: [along],
    watchers: [-along, 2 * along].flatMap((end) => [end - across, end, end + across]),
  });
  const corners = [-down - 1, 2 - down, 2 * down - 1, 2 * down + 2];
  return [
    domino(1, down),
    domino(down, 1),
    { mined: [0, down + 1], safe: [1, down], watchers: corners },
  ];
}

export interface Relief {
  /** For some spots, the part of the risk that possible tosses would claim anyway. */
  readonly of: ReadonlyMap<number, number>;
  /** A spot whose whole risk is of that kind, so that trying it loses nothing. */
  readonly free: number | null;
}

/** Weighs the tosses that a few more mines would make of two spots side by side, or of a 2×2. */
export function findRelief(sheet: Sheet, census: Census, budget: Budget): Relief {
  const { state } = sheet;
  const { chance } = census;
  const of = new Map<number, number>();
  const shapes = shapesOn(sheet.stride);
  for (let spot = 0; spot < state.length && budget.left > 0; spot++) {
    const inTheOpen = sheet.unknownNear[spot] === 8 && census.owner[spot] === 0;
    if (state[spot] !== UNKNOWN || inTheOpen) continue;
    for (const shape of shapes) {
      const rough = roughChance(sheet, chance, spot, shape);
      if (rough < RAREST) continue;
      const at = (steps: readonly number[]): number[] => steps.map((step) => spot + step);
      const missing = at(shape.watchers).filter((watcher) => state[watcher] === UNKNOWN);
      const [mined, safe] = [at(shape.mined), at(shape.safe)];
      const half = chanceOfAll(sheet, census, [...mined, ...missing], safe, budget);
      for (const member of [...mined, ...safe]) {
        if (half > chance[member]! * (1 - 1e-9)) return { of, free: member };
      }
      for (const member of [...mined, ...safe, ...missing]) {
        of.set(member, (of.get(member) ?? 0) + half);
      }
    }
  }
  return { of, free: null };
}

/** The chance of one filling of a toss, as if spots were independent. */
function roughChance(sheet: Sheet, chance: Float64Array, spot: number, shape: Shape): number {
  const { state } = sheet;
  let rough = 1;
  for (const step of shape.safe)
    rough *= state[spot + step] === UNKNOWN ? 1 - chance[spot + step]! : 0;
  for (const step of shape.mined)
    rough *= state[spot + step] === UNKNOWN ? chance[spot + step]! : 0;
  for (let at = 0; at < shape.watchers.length && rough > 0; at++) {
    const watcher = spot + shape.watchers[at]!;
    if (!isMute(sheet, watcher)) rough *= state[watcher] === UNKNOWN ? chance[watcher]! : 0;
  }
  return rough;
}

function chanceOfAll(
  sheet: Sheet,
  census: Census,
  mined: readonly number[],
  safe: readonly number[],
  budget: Budget,
): number {
  for (const spot of mined) sheet.decide(spot, MINED);
  for (const spot of safe) sheet.decide(spot, SAFE);
  const count = recount(sheet, census, budget);
  sheet.undo(census.mark);
  return count === null ? 0 : Math.exp(count.logLayouts - census.logLayouts);
}
