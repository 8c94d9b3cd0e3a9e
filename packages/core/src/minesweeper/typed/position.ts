// Positions as people and other programs write them.
import type { Message } from "@pegbox/messages";
import { m } from "@pegbox/messages/minesweeper-typed";
import { ok, type Result, refuse } from "../../result.ts";
import { quote } from "../../text.ts";
import { makePosition, type Position } from "../position.ts";
import { type Rows, sizeOf } from "../rows.ts";
import { linesOf, partsOf, unframe } from "./grid.ts";

/** Other programs' signs for a hidden cell. Where one is used, "." is free to be an open cell. */
const OTHER_HIDDEN = /[hxe]/;
const OPEN = /[0#b]/;

/** What their signs are in Pegbox's notation. M is a hidden mine. */
const SYMBOLS: Readonly<Record<string, string>> = {
  h: ".",
  x: ".",
  e: ".",
  m: "f",
  b: "0",
  ".": "0",
};

/** A .mine file begins with its width, height and mines. */
const HEADER = /^(\d{1,4}) ?[x×] ?(\d{1,4}) ?[x×] ?(\d{1,7})[\s,;]*$/;

export interface PositionReading {
  readonly position: Position;
  /** How it was read, if it could have meant another. */
  readonly note: Message | null;
}

/** Reads a row a line: digits, "." for a hidden cell, "F" and "?". `mines` is the whole board's. */
export function parsePosition(text: string, mines?: number): Result<Position> {
  const reading = parseTypedPosition(text, mines);
  return reading.ok ? ok(reading.value.position) : reading;
}

/** `mines` may be left out if the text has a header. */
export function parseTypedPosition(text: string, mines?: number): Result<PositionReading> {
  const lines = linesOf(text);
  const [width, height, stated] = headerOf(lines);
  const count = mines ?? stated;
  if (count === undefined) return refuse("no-mines", m.noMines());
  if (stated !== undefined && stated !== count) {
    return refuse("ambiguous", m.twoCounts({ header: stated, given: count }));
  }
  // The program that wrote a .mine file may sign it below the rows.
  const grid = unframe(
    stated === undefined
      ? lines
      : lines.slice(1).filter((line) => !/^\p{L}{3,} \p{L}{2}/u.test(line)),
  );
  if (!grid.ok) return grid;
  const rows = inOwnSymbols(grid.value.lines);
  if (!rows.ok) return rows;
  const position = makePosition(rows.value, count);
  if (!position.ok) return position;
  const found = sizeOf(position.value.rows);
  if (
    width !== undefined &&
    height !== undefined &&
    (found.width !== width || found.height !== height)
  ) {
    const sizes = { width, height, foundWidth: found.width, foundHeight: found.height };
    return refuse("wrong-size", m.wrongSize(sizes));
  }
  const cells = position.value.rows.join("");
  const doubtful = rows.value === grid.value.lines && !grid.value.drawn && !cells.includes("0");
  const note = doubtful && cells.includes(".") && cells.includes("?") ? m.dotsAndQuestions() : null;
  return ok({ position: position.value, note });
}

/** "1x2x1" may also be a row, with two hidden cells. */
function headerOf([first = "", ...rest]: Rows): number[] {
  const numbers = HEADER.exec(first)?.slice(1).map(Number) ?? [];
  const fits = numbers[0] === rest[0]?.length && numbers[1] === rest.length;
  return fits || first.length !== rest[0]?.length ? numbers : [];
}

/** Gives back the same lines if they are in Pegbox's notation already. */
function inOwnSymbols(given: Rows): Result<Rows> {
  const lines = withoutTens(given);
  const text = lines.join("");
  if (text.includes("*") && /^[.*s\s]+$/.test(text)) {
    return refuse("bad-character", m.layoutNotPosition());
  }
  // Text with other letters is no grid, and the first of them is the one to name.
  if (/[^\P{L}hxembf]/u.test(text)) return ok(lines);
  const [hidden] = OTHER_HIDDEN.exec(text) ?? [];
  const [open] = OPEN.exec(text) ?? [];
  if (hidden === undefined && !text.includes("b")) return ok(lines);
  if (text.includes(".") && open !== undefined) {
    if (hidden === undefined) return refuse("ambiguous", m.blankOrBomb());
    const shown = lines === given ? hidden : "10";
    const signs = { hidden: quote(shown.toUpperCase()), open: quote(open.toUpperCase()) };
    return refuse("ambiguous", m.dotsAndOpen(signs));
  }
  return ok(lines.map((line) => line.replace(/[\p{L}.]/gu, (sign) => SYMBOLS[sign] ?? sign)));
}

/** 10 is one hidden cell where all the cells are set apart. */
function withoutTens(lines: Rows): Rows {
  const ten = /(?<![^\s,;|"'])10(?![^\s,;|"'])/g;
  if (!lines.some((line) => line.search(ten) >= 0)) return lines;
  const apart = lines
    .map(partsOf)
    .every(
      (cells) => cells.length > 1 && cells.every((cell) => cell.length === 1 || cell === "10"),
    );
  return apart ? lines.map((line) => line.replace(ten, "h")) : lines;
}
