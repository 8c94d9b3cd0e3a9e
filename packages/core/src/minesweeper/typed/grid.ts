// Takes the frame off a grid: an array's brackets, a drawing's borders, or numbered axes.
import { m } from "@pegbox/messages/minesweeper-typed";
import { ok, type Result, refuse } from "../../result.ts";
import { tidy } from "../../text.ts";
import { type Rows, splitLines } from "../rows.ts";

const BRACKETED = /[[({]([^[\](){}]*)[\])}]/g;
/** A Markdown fence, or a spreadsheet's line that names its separator. */
const WRAPPING = /^(```|"?sep=)/;
const BORDER = /^\+(-+\+)+$/;
const DRAWN_ROW = /^(\d*) *\|(.*)\|$/;

/** What a drawing shows in a hidden cell: nothing, the start, a mine, a wrong flag, or odds. */
const DRAWN_HIDDEN = /^(|s|100|.*%.*)$/;
const DRAWN_MARK = /^[*!]$/;

export interface Grid {
  readonly lines: Rows;
  /** In Pegbox's own drawings a blank is a hidden cell, beyond doubt. */
  readonly drawn: boolean;
}

export function linesOf(text: string): string[] {
  return splitLines(text)
    .map(tidy)
    .filter((line) => /[^\s,;"]/.test(line) && !WRAPPING.test(line));
}

/** A line's cells if something parts them, and otherwise the line. */
export function partsOf(line: string): string[] {
  return line.split(/[\s,;|"']+/).filter((part) => part !== "");
}

export function unframe(lines: Rows): Result<Grid> {
  if (lines.some((line) => BORDER.test(line))) return fromDrawing(lines);
  const numbered = withoutAxes(lines);
  if (numbered?.some((cells) => cells.some((cell) => /^\[\d\]$|%/.test(cell)))) {
    // The table that `odds` prints has its revealed numbers in brackets.
    const shown = (cell: string): string => /^\[(\d)\]$/.exec(cell)?.[1] ?? ".";
    return ok({ lines: numbered.map((cells) => cells.map(shown).join("")), drawn: true });
  }
  const bare = numbered?.map((cells) => cells.join(" ")) ?? fromArray(lines) ?? lines;
  return ok({ lines: withoutPoints(bare), drawn: false });
}

/** The text around a drawing is dropped, since it is copied from among other lines. */
function fromDrawing(lines: Rows): Result<Grid> {
  const rows = lines.map((line) => DRAWN_ROW.exec(line)).filter((row) => row !== null);
  const above = lines[lines.findIndex((line) => BORDER.test(line)) - 1] ?? "";
  const fromZero = rows.every(([, label], at) => label === "" || Number(label) === at);
  if (!fromZero || /^[1-9][\d ]*$/.test(above)) return refuse("part-of-board", m.partOfBoard());
  const cells = rows.map(([, , inside = ""]) => inside.split("|").map((cell) => cell.trim()));
  // Another program's drawing has its own sign for a hidden cell, and leaves the open ones blank.
  const blank = cells.some((row) => row.some((cell) => /^[.hxe]$/.test(cell))) ? "0" : ".";
  const symbolOf = (cell: string): string =>
    DRAWN_HIDDEN.test(cell) ? blank : cell.replace(DRAWN_MARK, "f");
  return ok({ lines: cells.map((row) => row.map(symbolOf).join(" ")), drawn: true });
}

/** The cells under a line of column numbers, if each row begins with its own number. */
function withoutAxes(lines: Rows): string[][] | undefined {
  const columns = partsOf(lines[0] ?? "");
  const first = Number(columns[0]);
  if (columns.length < 2 || first > 1) return undefined;
  if (columns.some((label, at) => label !== String(first + at))) return undefined;
  // A sentence may follow.
  const rows = lines.filter((line, at) => at > 0 && !/^\p{L}{3}/u.test(line)).map(partsOf);
  const labelled = rows.every(
    (row, at) => row[0] === String(first + at) && row.length === columns.length + 1,
  );
  return labelled && rows.length > 0 ? rows.map((row) => row.slice(1)) : undefined;
}

/** A list of lists of cells, or one list of quoted rows. */
function fromArray(lines: Rows): Rows | undefined {
  const text = lines.join("\n");
  const lists = [...text.matchAll(BRACKETED)].map(([, inside = ""]) => inside);
  const [only = ""] = lists;
  // A name may stand before it, as in "board = array(", but no cell may be left outside.
  const outside = text.replace(BRACKETED, "").replace(/^[\p{L}\s_.=:"]*[[({]?/u, "");
  if (lists.length === 0 || /[^\s,;[\](){}]/.test(outside)) return undefined;
  if (lists.length === 1 && /["'][^"',\s]{2}/.test(only) && !/["']10["']/.test(only)) {
    return [...only.matchAll(/(["'])(.*?)\1/g)].map(([, , row = ""]) => row);
  }
  // Each cell in brackets of its own.
  if (lines.every((line) => /^(\[.\] *)+$/.test(line))) {
    return lines.map((line) => line.replace(/\[(.)\]/g, "$1 "));
  }
  return lists.map((list) => list.replace(/['\n]/g, " ").trim());
}

/** Whole numbers that were saved as "1.0" or "1.". Without a 10, the points are hidden cells. */
function withoutPoints(lines: Rows): Rows {
  if (!lines.some((line) => /\b10\./.test(line))) return lines;
  const floats = lines
    .map(partsOf)
    .every((cells) => cells.length > 1 && cells.every((cell) => /^(\d|10)\.0*$/.test(cell)));
  return floats ? lines.map((line) => line.replace(/\.0*/g, "")) : lines;
}
