import { type Cell, FLAG, HIDDEN, isHidden, type Position } from "@pegbox/core/minesweeper";
import { CENSUS_WORK, MINED, prove, SAFE, sheetOf } from "@pegbox/core/minesweeper/solver";
import type { Deduction } from "../deduction/index.ts";

/** A position in which safe cells are to be found. */
export interface Drill {
  /** Its flags are all on proved mines. */
  readonly position: Position;
  /** All that can be proved. */
  readonly safe: readonly Cell[];
  readonly mines: readonly Cell[];
  /** One for each safe cell that is to be found. A drill with one reason takes any safe cell. */
  readonly reasons: readonly Deduction[];
  /** For a missed deduction, the cell that was played instead. */
  readonly guessed: Cell | null;
}

export function provedIn(position: Position): Pick<Drill, "safe" | "mines"> {
  const sheet = sheetOf(position);
  prove(sheet, { left: CENSUS_WORK });
  const cells = (state: number): Cell[] => sheet.all(state).map((spot) => sheet.cellOf(spot));
  return { safe: cells(SAFE), mines: cells(MINED) };
}

/** The position with flags on these cells, and no other marks. */
export function flagging({ rows, mines }: Position, flags: readonly Cell[]): Position {
  const grid = rows.map((row) => Array.from(row, (symbol) => (isHidden(symbol) ? HIDDEN : symbol)));
  for (const [row, column] of flags) grid[row]?.splice(column, 1, FLAG);
  return { rows: grid.map((row) => row.join("")), mines };
}
