import { createRandom, deriveSeed, type Random } from "../random.ts";
import { type Cell, eachNeighbour, indexOf } from "./cell.ts";
import { type Layout, MINE } from "./layout.ts";
import { drawRows, sizeOf } from "./rows.ts";
import type { Rules, Size } from "./rules.ts";

/** What lies under each cell, by index: its number, or `BURIED_MINE`. */
export type Ground = Uint8Array;

/** @internal */
export const BURIED_MINE = 9;

/** The ground that a seed yields for a first click. Golden records pin it. @internal */
export function seededGround(rules: Rules, seed: string, first: Cell): Ground {
  return randomGround(rules, createRandom(deriveSeed(seed, "mines")), first);
}

export function randomGround(rules: Rules, random: Random, first: Cell): Ground {
  const spared = sparedCells(rules, indexOf(rules, first));
  const free = new Int32Array(rules.width * rules.height - spared.length);
  for (let index = 0, filled = 0; filled < free.length; index++) {
    if (!spared.includes(index)) free[filled++] = index;
  }
  const ground = new Uint8Array(rules.width * rules.height);
  for (let left = free.length; left > free.length - rules.mines; left--) {
    const drawn = random.below(left);
    bury(rules, ground, free[drawn] as number);
    free[drawn] = free[left - 1] as number;
  }
  return ground;
}

/** The cells that the first-click rule keeps free of mines. */
function sparedCells(rules: Rules, first: number): number[] {
  if (rules.firstClick === "any") return [];
  const opening = [first];
  eachNeighbour(rules, first, (index) => opening.push(index));
  const fits = rules.mines + opening.length <= rules.width * rules.height;
  return rules.firstClick === "opening" && fits ? opening : [first];
}

export function bury(size: Size, ground: Ground, mine: number): void {
  ground[mine] = BURIED_MINE;
  eachNeighbour(size, mine, (index) => {
    if (ground[index] !== BURIED_MINE) ground[index] = (ground[index] as number) + 1;
  });
}

export function moveMine(size: Size, ground: Ground, from: number, to: number): void {
  let number = 0;
  eachNeighbour(size, from, (index) => {
    if (ground[index] === BURIED_MINE) number++;
    else ground[index] = (ground[index] as number) - 1;
  });
  ground[from] = number;
  bury(size, ground, to);
}

/** @internal */
export function groundOf({ rows }: Layout): Ground {
  const size = sizeOf(rows);
  const ground = new Uint8Array(size.width * size.height);
  for (const [row, cells] of rows.entries()) {
    for (let column = 0; column < size.width; column++) {
      if (cells[column] === MINE) bury(size, ground, row * size.width + column);
    }
  }
  return ground;
}

export function layoutOf(size: Size, ground: Ground, start: Cell | null): Layout {
  return { rows: drawRows(size, (index) => (ground[index] === BURIED_MINE ? MINE : ".")), start };
}

/**
 * Spreads from safe cells through the zeros, breadth first, and returns the cells in that order.
 * `claim` marks a cell, and says whether it was unmarked.
 */
export function flood(
  size: Size,
  ground: Ground,
  from: readonly number[],
  claim: (index: number) => boolean,
): number[] {
  const queue = from.filter(claim);
  const reach = (index: number): void => {
    if (claim(index)) queue.push(index);
  };
  for (const index of queue) if (ground[index] === 0) eachNeighbour(size, index, reach);
  return queue;
}
