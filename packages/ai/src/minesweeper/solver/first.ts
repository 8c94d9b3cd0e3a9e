import type { Board, Cell, FirstClick } from "@pegbox/core/minesweeper";

/** A corner is the likeliest cell to open by luck. A promised opening is worth more further in. */
export function firstCell({ width, height, mines }: Board, firstClick: FirstClick): Cell {
  if (firstClick !== "opening" || mines + 9 > width * height) return [0, 0];
  const inset = Math.min(width, height) >= 16 ? 3 : 2;
  return [Math.min(inset, (height - 1) >> 1), Math.min(inset, (width - 1) >> 1)];
}
