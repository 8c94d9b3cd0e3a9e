import { unwrap } from "@pegbox/core";
import { type Cell, FLAG, type Move, positionOf, type View } from "@pegbox/core/minesweeper";
import { MINED } from "@pegbox/core/minesweeper/solver";
import { choose } from "./choice.ts";
import type { Effort } from "./solver/effort.ts";

/**
 * What the computer would play next, in order: flags on proved mines, then every safe cell or else
 * one guess. An opening may reveal a later cell of the list; skip a move that is then refused.
 */
export function nextMoves(view: View, effort: Effort = "normal"): Move[] {
  if (view.ending !== null) return [];
  const { sheet, spots } = unwrap(choose(positionOf(view), view, effort));
  const isFlagged = ([row, column]: Cell): boolean => view.rows[row]?.[column] === FLAG;
  const moves: Move[] = [];
  for (const cell of sheet.all(MINED).map((spot) => sheet.cellOf(spot))) {
    if (!isFlagged(cell)) moves.push({ type: "flag", cell });
  }
  for (const cell of spots.map((spot) => sheet.cellOf(spot))) {
    if (isFlagged(cell)) moves.push({ type: "clear", cell });
    moves.push({ type: "reveal", cell });
  }
  return moves;
}
