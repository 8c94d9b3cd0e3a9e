import type { Viewer } from "../../game.ts";
import { type Ending, EXPLODED, endingOf } from "../ending.ts";
import type { Field } from "../field.ts";
import type { Rows } from "../rows.ts";
import { type View, viewField } from "../view.ts";
import type { RaceRules } from "./rules.ts";
import { type RaceState, type Standing, standingOf, statusOf } from "./state.ts";

/** All that is known of a rival. */
export interface Progress {
  readonly standing: Standing;
  /** Of the race's `safeCells`. */
  readonly revealed: number;
}

export interface RaceView {
  readonly rules: RaceRules;
  readonly safeCells: number;
  /** By seat. */
  readonly racers: readonly Progress[];
  /** The viewer's own board. Null for a spectator. */
  readonly own: View | null;
}

export function viewRace(state: RaceState, viewer: Viewer): RaceView {
  const { rules, fields } = state;
  const field = viewer === "spectator" ? undefined : fields[viewer];
  return {
    rules,
    safeCells: rules.width * rules.height - rules.mines,
    racers: fields.map((each) => ({ standing: standingOf(each), revealed: each.revealed })),
    own: field ? viewField({ ...field, ending: shownEnding(field, statusOf(state).over) }) : null,
  };
}

function shownEnding(field: Field, over: boolean): Ending | null {
  const { ending, rows } = field;
  // Whoever was still racing at the end has lost, without setting off a mine.
  if (over) return ending ?? endingOf(field, "lost", rows, []);
  if (ending === null) return null;
  // One who is out could tell the others, and so is shown only the mines that went off.
  return {
    outcome: ending.outcome,
    layout: null,
    rows: ending.exploded.reduce<Rows>((drawn, [row, column]) => {
      const cells = drawn[row] ?? "";
      return drawn.with(row, cells.slice(0, column) + EXPLODED + cells.slice(column + 1));
    }, rows),
    before: ending.before,
    exploded: ending.exploded,
    wrongFlags: [],
    threeBV: { total: 0, cleared: 0 },
  };
}
