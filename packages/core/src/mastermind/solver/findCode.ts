import type { Code } from "../code.ts";
import type { Row } from "../row.ts";
import type { Board } from "../rules.ts";
import { findBlocks } from "./constraints/blocks.ts";

/** Some code that fits every row, or undefined if none does. Exact on every board. */
export function findCode(board: Board, rows: readonly Row[]): Code | undefined {
  const blocks = findBlocks(board, rows);
  let found: Code | undefined;
  blocks?.some((leftRun, rightRun) => {
    found = blocks.codeAt(leftRun, rightRun, 0);
    return true;
  });
  return found;
}
