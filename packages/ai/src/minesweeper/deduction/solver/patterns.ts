// What a player sees at a glance: one number, two that overlap, and the lines 1-2-1 and 1-2-2-1.
import { findPairs, type Pair, type Sheet, UNKNOWN } from "@pegbox/core/minesweeper/solver";
import { around, type Inference, infer, type Pattern } from "./inference.ts";

export function fromOneNumber(sheet: Sheet, clue: number): Inference[] {
  const need = sheet.need(clue);
  if (need > 0 && need < sheet.unknownNear[clue]!) return [];
  const open = sheet.near(clue, UNKNOWN);
  // A number that has its mines needs no word of safe cells, and one that is short of room none of mines.
  return need === 0
    ? [{ ...infer(sheet, "single", [clue], { safe: open, mines: [] }), knownSafe: [] }]
    : [{ ...infer(sheet, "single", [clue], { safe: [], mines: open }), knownMines: [] }];
}

export function fromPatterns(sheet: Sheet, clue: number): Inference[] {
  return findPairs(sheet, clue).flatMap((pair) => {
    const pattern = patternOf(sheet, pair);
    const lines = pattern === "1-2" ? linesFrom(sheet, pair) : [];
    return [...lines, infer(sheet, pattern, [pair.more, pair.fewer], pair)];
  });
}

function patternOf(sheet: Sheet, { more, fewer }: Pair): Pattern {
  if (sheet.need(fewer) !== 1) return "pair";
  if (sheet.need(more) === 1) return "1-1";
  return sheet.need(more) === 2 ? "1-2" : "pair";
}

/** A 1-2 that faces another along a row or a column, where their two mines satisfy the whole line. */
function linesFrom(sheet: Sheet, start: Pair): Inference[] {
  const step = start.more - start.fewer;
  if (Math.abs(step) !== 1 && Math.abs(step) !== sheet.stride) return [];
  return (["1-2-1", "1-2-2-1"] as const).flatMap((pattern) => {
    const needs = pattern.split("-").map(Number);
    const line = needs.map((_, place) => start.fewer + place * step);
    if (!line.every((clue, at) => sheet.isClue(clue) && sheet.need(clue) === needs[at])) return [];
    const [two, one] = line.slice(-2) as [number, number];
    const end = findPairs(sheet, two).find(({ more, fewer }) => more === two && fewer === one);
    const mines = [...new Set([...start.mines, ...(end?.mines ?? [])])];
    const isMet = (clue: number): boolean =>
      sheet.near(clue, UNKNOWN).filter((spot) => mines.includes(spot)).length === sheet.need(clue);
    if (!line.every(isMet)) return [];
    const safe = around(sheet, line, UNKNOWN).filter((spot) => !mines.includes(spot));
    return [infer(sheet, pattern, step > 0 ? line : line.toReversed(), { safe, mines })];
  });
}
