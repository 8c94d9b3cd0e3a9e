import type { Cell, Size } from "@pegbox/core/minesweeper";
import type { ViewModel } from "@pegbox/play/games/minesweeper";
import { useState } from "react";
import { useHandler, useShell } from "../../../frame/screen/shell.ts";
import { type Fit, follow, onBoard } from "./viewport.ts";

const WHEEL = new Map<string, Cell>([
  ["WheelUp", [-3, 0]],
  ["WheelDown", [3, 0]],
  ["WheelLeft", [0, -3]],
  ["WheelRight", [0, 3]],
]);

/** The top left cell in sight. It follows the cursor, but holds still under the mouse. */
export function useCorner(
  size: Size,
  { cursor, steered }: Pick<ViewModel, "cursor" | "steered">,
  fit: Fit,
): Cell {
  const sight = `${fit.rows} ${fit.columns}`;
  const [held, hold] = useState(() => ({
    cursor,
    sight,
    corner: [cursor[0] - (fit.rows >> 1), cursor[1] - (fit.columns >> 1)] as Cell,
  }));
  const moved = (steered && cursor !== held.cursor) || sight !== held.sight;
  const corner = onBoard(size, fit, moved ? follow(fit, held.corner, cursor) : held.corner);
  if (moved) hold({ cursor, sight, corner });

  useHandler(useShell().keyHandlers, (key) => {
    const step = WHEEL.get(key);
    if (step) hold({ cursor, sight, corner: [corner[0] + step[0], corner[1] + step[1]] });
    return step !== undefined;
  });
  return corner;
}
