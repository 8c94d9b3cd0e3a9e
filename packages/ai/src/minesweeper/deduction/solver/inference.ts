import { MINED, SAFE, type Sheet } from "@pegbox/core/minesweeper/solver";

export type Verdict = "safe" | "mine";

/** One number; a pattern with a name; any other two; more than two; or the mine count. */
export type Pattern = "single" | "1-1" | "1-2" | "1-2-1" | "1-2-2-1" | "pair" | "several" | "count";

/** How hard each is to see. A whole line is taken in at a glance, so it is plainer than its halves. */
export const DIFFICULTY: Readonly<Record<Pattern, number>> = {
  single: 1,
  "1-2-1": 3,
  "1-2-2-1": 3.5,
  "1-1": 4,
  "1-2": 4.5,
  pair: 6,
  several: 12,
  count: 16,
};

/** One step of a proof, in spots of a sheet. */
export interface Inference {
  readonly pattern: Pattern;
  /** A pair begins with the number that needs more mines, and a line runs from end to end. */
  readonly clues: readonly number[];
  /** The mines that each of the clues had yet to find. */
  readonly needs: readonly number[];
  /** What earlier steps proved, and this one takes for granted. */
  readonly knownMines: readonly number[];
  readonly knownSafe: readonly number[];
  readonly safe: readonly number[];
  readonly mines: readonly number[];
  /** For a count: whether its clues share no cell, so that their needs simply add up. */
  readonly apart?: boolean;
}

/** An inference that rests on all that the sheet knows around its clues. */
export function infer(
  sheet: Sheet,
  pattern: Pattern,
  clues: readonly number[],
  { safe, mines }: Pick<Inference, "safe" | "mines">,
): Inference {
  const needs = clues.map((clue) => sheet.need(clue));
  const [knownMines, knownSafe] = [around(sheet, clues, MINED), around(sheet, clues, SAFE)];
  return { pattern, clues, needs, knownMines, knownSafe, safe, mines };
}

/** The spots in some state that touch any of the clues. */
export function around(sheet: Sheet, clues: readonly number[], state: number): number[] {
  return [...new Set(clues.flatMap((clue) => sheet.near(clue, state)))];
}

export function distance(sheet: Sheet, from: number, to: number): number {
  const [[row, column], [down, across]] = [sheet.cellOf(from), sheet.cellOf(to)];
  return Math.sqrt((down - row) ** 2 + (across - column) ** 2);
}
