import { unwrap } from "@pegbox/core";
import { FLAG, type Move, positionOf, type View } from "@pegbox/core/minesweeper";
import { hint } from "./hint.ts";

/**
 * What the computer would play next, in order: flags on proved mines, then every safe cell or else
 * one guess. An opening may reveal a later cell of the list; skip a move that is then refused.
 */
export function nextMoves(view: View): Move[] {
  if (view.ending !== null) return [];
  const { safe, guess } = unwrap(hint(positionOf(view), { ...view.rules, start: view.start }));
  return (guess === null ? safe : [guess]).flatMap((cell): Move[] => {
    const reveal: Move = { type: "reveal", cell };
    return view.rows[cell[0]]?.[cell[1]] === FLAG ? [{ type: "clear", cell }, reveal] : [reveal];
  });
}
