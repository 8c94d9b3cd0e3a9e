import { type Cell, cellAt, indexOf } from "./cell.ts";
import { BURIED_MINE, flood, type Ground, layoutOf } from "./ground.ts";
import { type Layout, MINE } from "./layout.ts";
import { FLAG, isHidden } from "./position.ts";
import { drawRows, type Rows } from "./rows.ts";
import type { Size } from "./rules.ts";

export type Outcome = "won" | "lost" | "resigned";

export const EXPLODED = "X";
export const WRONG_FLAG = "!";

/** The fewest clicks that clear a board without flags, and how many of them have been made. */
export interface ThreeBV {
  readonly total: number;
  readonly cleared: number;
}

interface LastPosition {
  readonly rules: Size;
  readonly ground: Ground | null;
  readonly rows: Rows;
  readonly start: Cell | null;
}

/** All that is shown once a game is over. */
export interface Ending {
  readonly outcome: Outcome;
  /** For retrying or exporting. Null if the player gave up before any mine was laid. */
  readonly layout: Layout | null;
  /** The last position, with `MINE`, `EXPLODED` and `WRONG_FLAG` drawn in. Right flags stay. */
  readonly rows: Rows;
  /** The position before the last move. */
  readonly before: Rows;
  /** A chord may set off several. */
  readonly exploded: readonly Cell[];
  readonly wrongFlags: readonly Cell[];
  readonly threeBV: ThreeBV;
}

export function endingOf(
  { rules, ground, rows, start }: LastPosition,
  outcome: Outcome,
  before: Rows,
  exploded: readonly Cell[],
): Ending {
  const facts = { outcome, before, exploded };
  if (ground === null) {
    return { ...facts, layout: null, rows, wrongFlags: [], threeBV: { total: 0, cleared: 0 } };
  }
  const symbols = rows.join("");
  const blasts = exploded.map((cell) => indexOf(rules, cell));
  const wrongFlags: Cell[] = [];
  const drawn = drawRows(rules, (index) => {
    const symbol = symbols.charAt(index);
    if (ground[index] === BURIED_MINE) {
      return blasts.includes(index) ? EXPLODED : symbol === FLAG ? FLAG : MINE;
    }
    if (symbol !== FLAG) return symbol;
    wrongFlags.push(cellAt(rules, index));
    return WRONG_FLAG;
  });
  const threeBV = threeBVOf(rules, ground, symbols);
  return { ...facts, layout: layoutOf(rules, ground, start), rows: drawn, wrongFlags, threeBV };
}

function threeBVOf(size: Size, ground: Ground, symbols: string): ThreeBV {
  const counted = new Uint8Array(ground.length);
  const claim = (index: number): boolean => {
    const fresh = counted[index] === 0;
    counted[index] = 1;
    return fresh;
  };
  let total = 0;
  let cleared = 0;
  // Openings go first, and take the numbers on their rims with them.
  for (const openings of [true, false]) {
    for (let index = 0; index < ground.length; index++) {
      if (counted[index] === 1 || ground[index] === BURIED_MINE) continue;
      if (openings && ground[index] !== 0) continue;
      if (openings) flood(size, ground, [index], claim);
      total++;
      if (!isHidden(symbols[index])) cleared++;
    }
  }
  return { total, cleared };
}
