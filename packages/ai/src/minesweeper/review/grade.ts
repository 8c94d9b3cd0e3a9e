import { unwrap } from "@pegbox/core";
import {
  type Cell,
  type Move,
  type Position,
  positionOf,
  type View,
} from "@pegbox/core/minesweeper";
import { findDeduction } from "../deduction/index.ts";
import { type Hint, hint } from "../hint.ts";
import { type Gamble, gambleOf, openedBy } from "./guesses.ts";
import { createReferee, type Referee, type Risk } from "./referee.ts";

/** What a hint would point at, and why. */
type Advice = Pick<Hint, "targets" | "numbers" | "mines" | "risk" | "exact" | "message">;

export interface GuessGrade extends Gamble {
  readonly kind: "guess";
  /** The chance of living through it. Strict rules leave nothing to chance, whatever the risk. */
  readonly survival: number;
  /** The deduction that was missed or, where there was none, the computer's own guess. */
  readonly advice: Advice;
}

/** A move, judged by what could be seen before it. */
export type Grade =
  /** A first click that nothing vouched for. It is no guess, since there was nothing to go by. */
  | { readonly kind: "first" }
  | { readonly kind: "safe"; readonly cells: number }
  /** `risk` is the chance that the flag is right. */
  | ({ readonly kind: "flag" } & Risk)
  | GuessGrade;

/** Null for a move that neither opens nor flags. */
export function gradeMove(
  before: View,
  move: Move,
  referee: Referee = createReferee(positionOf(before)),
): Grade | null {
  if (move.type === "flag") return { kind: "flag", ...referee.riskOf([move.cell]) };
  const cells = openedBy(before, move);
  if (cells.length === 0) return null;
  const gamble = gambleOf(referee, before, move);
  if (gamble !== null) {
    const advice = adviceOn(positionOf(before), gamble, cells[0] as Cell);
    return { kind: "guess", ...gamble, survival: survivalOf(gamble, before), advice };
  }
  const promised = before.firstClick !== "any" || `${before.start}` === `${cells[0]}`;
  return before.revealed > 0 || promised
    ? { kind: "safe", cells: cells.length }
    : { kind: "first" };
}

function survivalOf({ risk, needless, exact }: Gamble, { rules }: View): number {
  if (!rules.strict || !exact) return 1 - risk;
  return needless || risk === 1 ? 0 : 1;
}

/** Of the deductions that were there, one close to the guess is the one that the player passed over. */
function adviceOn(position: Position, { needless }: Gamble, near: Cell): Advice {
  const missed = needless ? findDeduction(position, { near }) : null;
  if (missed === null) {
    const { targets, numbers, mines, risk, exact, message } = unwrap(hint(position));
    return { targets, numbers, mines, risk, exact, message };
  }
  const { safe: targets, numbers, knownMines, message } = missed;
  const mines = [...knownMines, ...missed.mines];
  return { targets, numbers, mines, risk: 0, exact: true, message };
}
