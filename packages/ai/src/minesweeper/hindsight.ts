import { unwrap } from "@pegbox/core";
import type { View } from "@pegbox/core/minesweeper";
import { odds } from "@pegbox/core/minesweeper/solver";
import { type Hint, hint } from "./hint.ts";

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
export function hindsight({ ending, rules, start }: View): Hindsight | null {
  const [exploded] = ending?.exploded ?? [];
  if (ending === null || exploded === undefined) return null;
  const position = { rows: ending.before, mines: rules.mines };
  const advice = unwrap(hint(position, { firstClick: rules.firstClick, start }));
  const risk = unwrap(odds(position)).mineProbability[exploded[0]]?.[exploded[1]] ?? 1;
  const safeMoveExisted = advice.safe.length > 0;
  const reason = safeMoveExisted ? "There was a safe move." : "No cell was proved safe.";
  return { safeMoveExisted, risk, hint: advice, reason };
}
