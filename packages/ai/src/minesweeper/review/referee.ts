import type { Cell, Position, Rows } from "@pegbox/core/minesweeper";
import {
  CENSUS_WORK,
  type Census,
  MINED,
  prove,
  recount,
  SAFE,
  sheetOf,
  UNKNOWN,
} from "@pegbox/core/minesweeper/solver";

/** What the numbers and the mine count say of some hidden cells. */
export interface Risk {
  /** The chance that any of them holds a mine. Only a proof gives exactly 0 or 1. */
  readonly risk: number;
  /** False past the work limit: `risk` is then an estimate, and a safe cell may have been missed. */
  readonly exact: boolean;
}

/** Follows one game from position to position, and keeps all that it has proved on the way. */
export interface Referee {
  /** Takes a later position of the same game. */
  follow(rows: Rows): void;
  riskOf(cells: readonly Cell[]): Risk;
  /** Whether any hidden cell is proved safe. */
  hasSafeCell(): boolean;
}

/** Takes a position that some layout fits. */
export function createReferee(position: Position): Referee {
  const sheet = sheetOf(position);
  const { state } = sheet;
  let followed = position.rows;
  let census: Census | null = null;
  sheet.settle();

  // Most moves are settled by single numbers, so the layouts are counted only on demand.
  function counted(): Census {
    census ??= prove(sheet, { left: CENSUS_WORK });
    if (census === null) throw new Error("No layout fits a position that was played");
    return census;
  }

  /** Cells that share a number are not independent, so the layouts that spare them all are counted. */
  function jointRisk(spots: readonly number[], whole: Census): Risk {
    const apart = 1 - spots.reduce((safe, spot) => safe * (1 - (whole.chance[spot] as number)), 1);
    if (!whole.exact) return { risk: apart, exact: false };
    const mark = sheet.trail.length;
    const budget = { left: CENSUS_WORK };
    for (const spot of spots) sheet.decide(spot, SAFE);
    const spared = recount(sheet, whole, budget);
    sheet.undo(mark);
    if (spared !== null) {
      return { risk: -Math.expm1(spared.logLayouts - whole.logLayouts), exact: true };
    }
    return budget.left < 0 ? { risk: apart, exact: false } : { risk: 1, exact: true };
  }

  return {
    follow(rows) {
      const mark = sheet.trail.length;
      for (const [row, symbols] of rows.entries()) {
        if (symbols === followed[row]) continue;
        const first = sheet.spotOf([row, 0]);
        for (let column = 0; column < symbols.length; column++) {
          const number = "012345678".indexOf(symbols.charAt(column));
          if (number >= 0 && state[first + column] !== number) sheet.show(first + column, number);
        }
      }
      followed = rows;
      if (sheet.trail.length > mark) census = null;
      sheet.settle();
    },
    riskOf(cells) {
      const spots = cells.map((cell) => sheet.spotOf(cell));
      if (spots.some((spot) => state[spot] === UNKNOWN)) counted();
      if (spots.some((spot) => state[spot] === MINED)) return { risk: 1, exact: true };
      const [spot, ...others] = spots.filter((each) => state[each] === UNKNOWN);
      if (spot === undefined) return { risk: 0, exact: true };
      const whole = counted();
      if (others.length > 0) return jointRisk([spot, ...others], whole);
      return { risk: whole.chance[spot] as number, exact: whole.exact };
    },
    hasSafeCell() {
      if (!state.includes(SAFE)) counted();
      return state.includes(SAFE);
    },
  };
}
