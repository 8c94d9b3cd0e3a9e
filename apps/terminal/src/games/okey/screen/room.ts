import type { Size } from "../../../frame/screen/terminal.ts";
import type { Area } from "./canvas.ts";

const LARGEST: Size = { columns: 200, rows: 50 };

/** As much of the room as a table uses. Its width is even, so that it has a middle. */
export function tableIn({ columns, rows }: Size): Area {
  const width = Math.min(columns - (columns % 2), LARGEST.columns);
  return { x: 0, y: 0, width, height: Math.min(rows, LARGEST.rows) };
}
