import { ok, type Result, readerOf, refuse } from "@pegbox/core";
import {
  type Board,
  HIDDEN,
  LEVELS,
  parseTypedPosition,
  QUESTION,
  type Rows,
  type Size,
  sizeOf,
} from "@pegbox/core/minesweeper";
import type { Range } from "@pegbox/core/options";
import type { Message } from "@pegbox/messages";
import { m } from "@pegbox/messages/minesweeper-analysis";
import * as z from "zod/mini";
import { definePreference } from "../../../frame/preference.ts";

const LONGEST_SIDE = 100;

export const SKETCH_RANGES: Readonly<Record<keyof Board, Range>> = {
  width: { least: 1, most: LONGEST_SIDE },
  height: { least: 1, most: LONGEST_SIDE },
  mines: { least: 0, most: LONGEST_SIDE ** 2 },
};

/** Room for the largest sketch as line mode draws it, with borders. */
export const LONGEST_TEXT = 100_000;

/** A position as it is being drawn, which need not be possible. */
export interface Sketch {
  readonly rows: Rows;
  /** Null until the player says. */
  readonly mines: number | null;
}

export interface SketchReading {
  readonly sketch: Sketch;
  /** What was assumed in reading it. */
  readonly note: Message | null;
}

/** What the page first shows: a 1-2-1, with some odds beside them. */
export const EXAMPLE: Sketch = {
  rows: [
    ".........",
    ".........",
    ".........",
    "..21212..",
    "..10001..",
    "..10002..",
    "..10001..",
    "..10001..",
  ],
  mines: 14,
};

/** Refuses a size or a count that is out of range. */
export function checkBoard(board: Board): Result<Board> {
  for (const name of ["width", "height", "mines"] as const) {
    const { least, most } = SKETCH_RANGES[name];
    const value = board[name];
    if (!(Number.isInteger(value) && value >= least && value <= most)) {
      return refuse("out-of-range", m.outOfRange({ field: m[name](), least, most }));
    }
  }
  return ok(board);
}

/** Keeps the cells that the new size has room for. */
export function resized(rows: Rows, { width, height }: Size): Rows {
  return Array.from({ length: height }, (_, row) =>
    (rows[row] ?? "").slice(0, width).padEnd(width, HIDDEN),
  );
}

export function blankSketch(board: Board): Sketch {
  return { rows: resized([], board), mines: board.mines };
}

/** A .mine file's form. H stands for a hidden cell, since a link that ends in dots is cut short. */
export function formatSketch({ rows, mines }: Sketch): string {
  const { width, height } = sizeOf(rows);
  return [`${width}x${height}x${mines ?? ""}`, ...rows].join("\n").replaceAll(HIDDEN, "H");
}

/** Reads `formatSketch`'s text whatever its count, and any position that `odds` reads. */
export function readSketch(text: string, mines?: number): Result<SketchReading> {
  if (text.length > LONGEST_TEXT) return refuse("too-long", m.tooLong({ most: LONGEST_TEXT }));
  const own = mines === undefined ? readOwn(text) : null;
  const reading = own === null ? readTyped(text, mines) : ok({ sketch: own, note: null });
  if (!reading.ok) return reading;
  const size = sizeOf(reading.value.sketch.rows);
  return Math.max(size.width, size.height) > LONGEST_SIDE
    ? refuse("too-large", m.tooLarge({ ...size, most: LONGEST_SIDE }))
    : reading;
}

function readOwn(text: string): Sketch | null {
  const [header = "", ...rows] = text.split("\n");
  const [, width, height, mines] = /^(\d+)x(\d+)x(\d{0,5})$/.exec(header) ?? [];
  const isRow = (row: string): boolean => row.length === Number(width) && /^[0-8HF]+$/.test(row);
  if (rows.length === 0 || rows.length !== Number(height) || !rows.every(isRow)) return null;
  return {
    rows: rows.map((row) => row.replaceAll("H", HIDDEN)),
    mines: mines ? Number(mines) : null,
  };
}

function readTyped(text: string, given: number | undefined): Result<SketchReading> {
  const counted = parseTypedPosition(text, given);
  const reading =
    !counted.ok && counted.error.code === "no-mines" ? parseTypedPosition(text, 0) : counted;
  if (!reading.ok) return reading;
  const { position, note } = reading.value;
  const rows = position.rows.map((row) => row.replaceAll(QUESTION, HIDDEN));
  if (counted.ok) return ok({ sketch: { rows, mines: position.mines }, note });
  const { width, height } = sizeOf(rows);
  const level = Object.values(LEVELS).find((one) => one.width === width && one.height === height);
  return level === undefined
    ? ok({ sketch: { rows, mines: null }, note })
    : ok({ sketch: { rows, mines: level.mines }, note: m.minesAssumed(level) });
}

/** The position that was last analysed, as `formatSketch` writes it. */
export const lastSketch = definePreference(
  "minesweeper-analysis",
  readerOf("position", z.string()),
  formatSketch(EXAMPLE),
);
