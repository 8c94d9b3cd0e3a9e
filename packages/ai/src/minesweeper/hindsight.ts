import { unwrap } from "@pegbox/core";
import { type Cell, sameCell, type View } from "@pegbox/core/minesweeper";
import { MINED } from "@pegbox/core/minesweeper/solver";
import { choose } from "./choice.ts";
import { explain, type Hint } from "./hint.ts";
import { percent, placeOf } from "./words.ts";

/** A loss, judged by what could be seen before the losing move. */
export interface Hindsight {
  readonly safeMoveExisted: boolean;
  /** The chance of a mine under the cell that exploded. */
  readonly risk: number;
  /** What a hint would have said. */
  readonly hint: Hint;
  /** The verdict, in a sentence or two. */
  readonly reason: string;
}

/** Null unless the game was lost. */
export function hindsight(view: View): Hindsight | null {
  const [exploded] = view.ending?.exploded ?? [];
  if (view.ending === null || exploded === undefined) return null;
  const position = { rows: view.ending.before, mines: view.rules.mines };
  const choice = unwrap(choose(position, view));
  const { sheet, census } = choice;
  const spot = sheet.spotOf(exploded);
  const risk = sheet.state[spot] === MINED ? 1 : (census.chance[spot] as number);
  const hint = explain(position, choice, view);
  return { safeMoveExisted: hint.safe.length > 0, risk, hint, reason: judge(exploded, risk, hint) };
}

function judge(exploded: Cell, risk: number, hint: Hint): string {
  const rough = hint.exact ? "" : "about ";
  const taken =
    risk === 1
      ? "The cell that went off was a certain mine."
      : `The risk of the cell that went off was ${rough}${percent(risk)}.`;
  const best = hint.targets[0] as Cell;
  if (hint.safe.length > 0) return `There was a safe move, at ${placeOf(best)}. ${taken}`;
  const forced = hint.exact ? "There was no safe move." : "No move could be proved safe.";
  if (sameCell(best, exploded)) return `${forced} ${taken} It was the best guess.`;
  return `${forced} ${taken} The computer would have tried ${placeOf(best)} (${percent(hint.risk)}).`;
}
