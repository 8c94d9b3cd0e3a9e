import type { Grade } from "@pegbox/ai/minesweeper/review";
import type { Move } from "@pegbox/core/minesweeper";
import { type Cell, indexOf, isHidden, type View } from "@pegbox/core/minesweeper";
import { symbolAt } from "../screen/cells.ts";
import type { Light } from "../screen/viewModel.ts";
import { betterCell } from "./comments.ts";

/** The cells that the advice on a move cites, by index. */
export function lightsOf(view: View, move?: Move, grade?: Grade | null): Map<number, Light> {
  const lights = new Map<number, Light>();
  if (grade?.kind !== "guess" || move === undefined || move.type === "resign") return lights;
  if (betterCell(grade, move.cell) === null) return lights;
  const light = (cells: readonly Cell[], kind: Light): void => {
    for (const cell of cells) lights.set(indexOf(view.rules, cell), kind);
  };
  const { needless, advice } = grade;
  // Seen after the move, some of them may have been opened by it.
  const hidden = advice.targets.filter((cell) => isHidden(symbolAt(view.rows, cell)));
  light(hidden, needless ? "safe" : "guess");
  if (needless) light(advice.numbers, "number");
  if (needless) light(advice.mines, "mine");
  return lights;
}
