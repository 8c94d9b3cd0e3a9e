import type { Game } from "../../game.ts";
import { cellsToOpen, type Field } from "../field.ts";
import { type Minesweeper, minesweeper } from "../game.ts";
import { layoutOf } from "../ground.ts";
import { isOpening, type Move } from "../move.ts";
import { positionOf } from "../view.ts";
import { decide } from "./decide.ts";

/**
 * A move as it is played and recorded: under strict rules, with its ruling, and the new layout if
 * the mines had to move. Any judgement that the move came with is dropped.
 */
export function judge(field: Field, asked: Move): Move {
  const { ruling: _ruling, layout: _layout, ...move } = asked;
  const { rules, ground, revealed, seed } = field;
  if (!rules.strict || !isOpening(move) || ground === null || revealed === 0) return move;
  const cells = cellsToOpen(field, move);
  if (!cells.ok) return move;
  const { ruling, ground: laid } = decide(positionOf(field), ground, cells.value, seed);
  return laid === ground
    ? { ...move, ruling }
    : { ...move, ruling, layout: layoutOf(rules, laid, null).rows };
}

/** Minesweeper that judges each move itself. What goes into a record is `judge`'s move. */
export const judgedMinesweeper: Game<Minesweeper> = {
  ...minesweeper,
  play: (field, seat, move) => minesweeper.play(field, seat, judge(field, move)),
};
