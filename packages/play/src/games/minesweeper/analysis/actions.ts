import { FLAG, HIDDEN, sizeOf } from "@pegbox/core/minesweeper";
import { t } from "@pegbox/messages/minesweeper-analysis";
import { t as keys } from "@pegbox/messages/minesweeper-keys";
import type { Action, KeyHelp } from "../../../frame/action.ts";
import { actionFor, COMMON_KEYS } from "../../../frame/keys/index.ts";
import { nearestOn, steered } from "../diagram/index.ts";
import { symbolAt } from "../screen/cells.ts";
import type { AnalysisScreen } from "./screen.ts";
import { resized } from "./sketch.ts";

export const ANALYSIS_KEYS: readonly KeyHelp[] = [
  { keys: keys.moveKeys(), does: t.moveDoes() },
  { keys: "0-8", does: t.numberDoes() },
  { keys: ".", does: t.hideDoes() },
  { keys: "Backspace", does: t.backspaceDoes() },
  { keys: "Enter", does: t.nextRowDoes() },
  { keys: "F", does: t.flagDoes() },
  { keys: "[ ]", does: t.minesDoes() },
  { keys: keys.hintKeys(), does: t.hintDoes() },
  { keys: "Z", does: t.undo() },
  { keys: "W", does: t.wipeDoes() },
];

export function analysisActions(screen: AnalysisScreen): Action[] {
  function wipe(): void {
    const { sketch } = screen.snapshot();
    screen.replace({ ...sketch, rows: resized([], sizeOf(sketch.rows)) });
  }
  return [
    { key: COMMON_KEYS.hint, also: ["t"], label: t.nextSafe(), run: screen.hint },
    { key: "z", label: t.undo(), run: screen.undo },
    { key: "w", label: t.wipe(), run: wipe },
  ];
}

/** A row is typed as it would be written: each cell moves the cursor on, and Enter begins the next. */
export function pressAnalysisKey(screen: AnalysisScreen, key: string): boolean {
  const viewModel = screen.snapshot();
  const { rows, cursor, sketch } = viewModel;
  const [row, column] = cursor;
  const goTo = (down: number, across: number): void =>
    screen.select(nearestOn(sizeOf(rows), [down, across]));
  const target = steered(viewModel, key);
  const action = actionFor(analysisActions(screen), key);
  if (target !== null) screen.select(target);
  else if (action !== undefined) action.run();
  else if (/^[0-8.f]$/i.test(key)) {
    const symbol = key.toUpperCase();
    screen.write(cursor, symbol === FLAG && symbolAt(rows, cursor) === FLAG ? HIDDEN : symbol);
    goTo(row, column + 1);
  } else if (key === "Delete") screen.write(cursor, HIDDEN);
  else if (key === "Backspace") {
    // The cursor stays on the last cell of a row that was typed to its end.
    const isLastTyped = column === sizeOf(rows).width - 1 && symbolAt(rows, cursor) !== HIDDEN;
    screen.write([row, Math.max(0, column - (isLastTyped ? 0 : 1))], HIDDEN);
  } else if (key === "Enter") goTo(row + 1, 0);
  else if (key === "[" || key === "]")
    screen.setMines((sketch.mines ?? 0) + (key === "[" ? -1 : 1));
  else return false;
  return true;
}
