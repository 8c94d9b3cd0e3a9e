import { m } from "@pegbox/messages/minesweeper-notation";
import { ok, type Result, refuse } from "../result.ts";
import type { Cell } from "./cell.ts";
import { cleanRows, countOf, type Rows, sizeOf, splitLines } from "./rows.ts";
import { type Board, makeRules, type Rules } from "./rules.ts";

export const MINE = "*";

/** Where the mines lie. */
export interface Layout {
  /** `*` for a mine and `.` for a safe cell. */
  readonly rows: Rows;
  /** A safe cell, marked for the player to begin with. */
  readonly start: Cell | null;
}

export function boardOf({ rows }: Layout): Board {
  return { ...sizeOf(rows), mines: countOf(rows, MINE) };
}

/** The rules for a layout from outside, which promises nothing about the first click. */
export function rulesFor(layout: Layout): Result<Rules> {
  return makeRules({ ...boardOf(layout), firstClick: "any" });
}

const START = "S";

/** The text that `parseLayout` reads. */
export function formatLayout({ rows, start }: Layout): string {
  const marked = rows.map((row, index) =>
    index === start?.[0] ? row.slice(0, start[1]) + START + row.slice(start[1] + 1) : row,
  );
  return `${marked.join("\n")}\n`;
}

/** Reads a row a line: "*" for a mine, "." for none, and "s" for the start. */
export function parseLayout(text: string): Result<Layout> {
  const cleaned = cleanRows(splitLines(text), /[^.*s]/u, m.layoutLegend());
  if (!cleaned.ok) return cleaned;
  const marked = cleaned.value.map((row) => row.toUpperCase());
  if (countOf(marked, START) > 1) return refuse("two-starts", m.twoStarts());
  const row = marked.findIndex((cells) => cells.includes(START));
  const layout: Layout = {
    rows: marked.map((cells) => cells.replace(START, ".")),
    start: row < 0 ? null : [row, marked[row]?.indexOf(START) ?? 0],
  };
  const rules = rulesFor(layout);
  return rules.ok ? ok(layout) : rules;
}
