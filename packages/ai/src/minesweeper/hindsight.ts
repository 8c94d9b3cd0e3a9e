import { unwrap } from "@pegbox/core";
import { type Cell, sameCell, type View } from "@pegbox/core/minesweeper";
import type { Message } from "@pegbox/messages";
import { m } from "@pegbox/messages/minesweeper-hints";
import { hint as findHint, type Hint } from "./hint.ts";
import { createReferee } from "./review/referee.ts";
import { because, describePercent } from "./words.ts";

/** A loss, judged by what could be seen before the losing move. */
export interface Hindsight {
  readonly safeMoveExisted: boolean;
  /** The chance of a mine under the cell that exploded. */
  readonly risk: number;
  /** What a hint would have said. */
  readonly hint: Hint;
  /** The verdict, in a sentence or two. */
  readonly reason: string;
  /** The verdict as data. */
  readonly message: Message;
}

/** Null unless the game was lost. */
export function hindsight(view: View): Hindsight | null {
  const [exploded] = view.ending?.exploded ?? [];
  if (view.ending === null || exploded === undefined) return null;
  const position = { rows: view.ending.before, mines: view.rules.mines };
  const { risk } = createReferee(position).riskOf([exploded]);
  const hint = unwrap(findHint(position, view));
  const verdict = judge(exploded, risk, hint);
  return { safeMoveExisted: hint.safe.length > 0, risk, hint, ...because(verdict) };
}

function judge(exploded: Cell, risk: number, hint: Hint): Message {
  const { exact } = hint;
  const taken = risk === 1 ? m.certainMine() : m.riskTaken({ exact, risk: describePercent(risk) });
  const best = hint.targets[0] as Cell;
  const [row, column] = best;
  if (hint.safe.length > 0) return m.missedSafeMove({ row, column, taken });
  if (sameCell(best, exploded)) return m.bestGuess({ exact, taken });
  return m.otherGuess({ exact, taken, row, column, risk: describePercent(hint.risk) });
}
