import type { Size as BoardSize, Cell } from "@pegbox/core/minesweeper";
import type { Size } from "../../../frame/screen/terminal.ts";
import { clamp } from "../../../frame/screen/text.ts";
import type { TileSize } from "./tiles.ts";

const SNUG: TileSize = { width: 2, height: 1 };
const ROOMY: readonly TileSize[] = [
  { width: 11, height: 5 },
  { width: 7, height: 3 },
  { width: 5, height: 3 },
  { width: 5, height: 2 },
  { width: 3, height: 2 },
  { width: 3, height: 1 },
];

/** The frame has a line above and a line below, row numbers at its left, and an edge at its right. */
const FRAME_ROWS = 2;
export const EDGE = 2;
/** Room for the counter and the timer. */
const NARROWEST = 24;
/** The cursor keeps this many cells in sight ahead of it. */
const LOOKAHEAD = 2;

/** How a board sits in the room that there is. */
export interface Fit {
  readonly tile: TileSize;
  /** The cells in sight. */
  readonly rows: number;
  readonly columns: number;
  /** The width of the frame at the left, and of the whole. */
  readonly gutter: number;
  readonly width: number;
}

export function fitBoard({ width, height }: BoardSize, room: Size): Fit {
  const labels = String(height - 1).length + 2;
  const across = room.columns - labels - EDGE;
  const down = room.rows - FRAME_ROWS;
  // Or a tiny board would be a few huge blocks.
  const tallest = Math.max(3, down / 7);
  const tile =
    ROOMY.find(
      (size) =>
        size.height <= tallest && size.width * width <= across && size.height * height <= down,
    ) ?? SNUG;
  const columns = Math.min(width, Math.floor(across / tile.width));
  const whole = labels + columns * tile.width + EDGE;
  return {
    tile,
    rows: Math.min(height, Math.floor(down / tile.height)),
    columns,
    gutter: labels + Math.max(0, (NARROWEST - whole) >> 1),
    width: Math.max(whole, NARROWEST),
  };
}

/** The nearest top left cell to `corner` that keeps the view on the board. */
export function onBoard(board: BoardSize, fit: Fit, [top, left]: Cell): Cell {
  return [clamp(top, 0, board.height - fit.rows), clamp(left, 0, board.width - fit.columns)];
}

/** The nearest top left cell to `corner` that has the cursor well in sight. */
export function follow(fit: Fit, [top, left]: Cell, [row, column]: Cell): Cell {
  return [
    clamp(top, row + LOOKAHEAD + 1 - fit.rows, row - LOOKAHEAD),
    clamp(left, column + LOOKAHEAD + 1 - fit.columns, column - LOOKAHEAD),
  ];
}
