import type { Cell } from "./cell.ts";
import type { Ending } from "./ending.ts";
import type { Field, LastMove } from "./field.ts";
import type { Position } from "./position.ts";
import type { Rows } from "./rows.ts";
import type { FirstClick, Rules } from "./rules.ts";

export interface View {
  readonly rules: Rules;
  /** As in a `Position`. A row that a move left alone is the same string as before. */
  readonly rows: Rows;
  /** The mine counter: mines less flags, which may be negative. A win flags every mine. */
  readonly minesLeft: number;
  /** What the first click is promised here: nothing, if the layout was fixed beforehand. */
  readonly firstClick: FirstClick;
  /** The marked cell to begin with, if the layout has one. */
  readonly start: Cell | null;
  /** Progress: `revealed` of the board's `safeCells`. */
  readonly revealed: number;
  readonly safeCells: number;
  /** Moves made on cells, marks included, and the clicks that were wasted on the way. */
  readonly clicks: number;
  /** Milliseconds of play, as of the last move. */
  readonly clock: number;
  readonly last: LastMove | null;
  /** Null while the game goes on. */
  readonly ending: Ending | null;
}

/** @internal */
export function viewField(field: Field): View {
  const { rules } = field;
  return {
    rules,
    rows: field.rows,
    minesLeft: rules.mines - field.flags,
    firstClick: field.firstClick,
    start: field.start,
    revealed: field.revealed,
    safeCells: rules.width * rules.height - rules.mines,
    clicks: field.clicks,
    clock: field.clock,
    last: field.last,
    ending: field.ending,
  };
}

/** What the solvers take of a view. */
export function positionOf({ rows, rules }: Pick<View, "rows" | "rules">): Position {
  return { rows, mines: rules.mines };
}
