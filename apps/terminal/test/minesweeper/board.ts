import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "../support/pegbox.ts";

/** 6×3, with mines at row 1, column 3 and at row 2, column 5. */
export const MBF = [6, 3, 0, 2, 3, 1, 5, 2];

export function boardFile(bytes = MBF) {
  const path = join(scratch(), "board.mbf");
  writeFileSync(path, Uint8Array.from(bytes));
  return path;
}
