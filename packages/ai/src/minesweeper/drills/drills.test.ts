import { neighboursOf, sizeOf } from "@pegbox/core/minesweeper";
import { describe, expect, test } from "vitest";
import { makeDrill, missedDrills } from "./index.ts";

const cellsOf = (rows) => rows.flatMap((row, r) => [...row].map((_, c) => [r, c]));
const isHidden = (rows, [r, c]) => /[.F]/.test(rows[r][c]);

/** Each number as the hidden cells that it touches, and how many of them are mines. */
function sumsOf({ rows }) {
  return cellsOf(rows)
    .filter((cell) => !isHidden(rows, cell))
    .map(([r, c]) => ({
      total: Number(rows[r][c]),
      cells: neighboursOf(sizeOf(rows), [r, c])
        .filter((near) => isHidden(rows, near))
        .map(String),
    }));
}

/** The safe cells, by trying every filling of the cells that numbers touch. */
function plainlySafe(position, { counting }) {
  const sums = sumsOf(position);
  const hidden = cellsOf(position.rows)
    .filter((cell) => isHidden(position.rows, cell))
    .map(String);
  const edge = [...new Set(sums.flatMap(({ cells }) => cells))];
  const inner = hidden.filter((cell) => !edge.includes(cell));
  const [chosen, doubtful] = [new Map(), new Set()];
  const fits = ({ cells, total }) =>
    cells.filter((cell) => chosen.get(cell) === true).length <= total &&
    cells.filter((cell) => chosen.get(cell) !== false).length >= total;
  function fill(at) {
    if (!sums.every(fits)) return;
    if (at < edge.length) {
      for (const mine of [false, true]) fill(at + 1, chosen.set(edge[at], mine));
      return void chosen.delete(edge[at]);
    }
    const mined = edge.filter((cell) => chosen.get(cell));
    const left = position.mines - mined.length;
    if (counting && (left < 0 || left > inner.length)) return;
    for (const cell of [...mined, ...(counting && left === 0 ? [] : inner)]) doubtful.add(cell);
  }
  fill(0);
  return hidden.filter((cell) => !doubtful.has(cell));
}

/** Whether a safe cell follows from numbers taken one at a time and, if asked, from 1-1s. */
function yieldsTo(position, { oneOne }) {
  const mines = new Set();
  for (const { total, cells } of sumsOf(position)) {
    if (total === cells.length) for (const cell of cells) mines.add(cell);
  }
  const left = sumsOf(position).map(({ total, cells }) => ({
    total: total - cells.filter((cell) => mines.has(cell)).length,
    cells: cells.filter((cell) => !mines.has(cell)),
  }));
  const ones = oneOne ? left.filter(({ total }) => total === 1) : [];
  const isWithin = (a, b) =>
    a.cells.length < b.cells.length && a.cells.every((cell) => b.cells.includes(cell));
  return (
    left.some(({ total, cells }) => total === 0 && cells.length > 0) ||
    ones.some((a) => ones.some((b) => isWithin(a, b)))
  );
}

describe.each(["1-1", "1-2", "1-2-1", "1-2-2-1", "reduction", "count"] as const)(
  "a %s drill",
  (pattern) => {
    const drills = Array.from({ length: 12 }, (_, seed) => makeDrill(pattern, `${seed}`));

    test("has the answer that a plain enumeration gives, and a reason for each cell of it", () => {
      for (const { position, safe, reasons } of drills) {
        expect(safe.map(String)).toEqual(plainlySafe(position, { counting: true }));
        expect(reasons.map(({ cell }) => String(cell)).sort()).toEqual(safe.map(String));
      }
      expect(new Set(drills.map(({ position }) => String(position.rows))).size).toBe(drills.length);
    });

    test("yields to nothing plainer, and needs the mine count only if that is its point", () => {
      for (const { position, safe } of drills) {
        expect(yieldsTo(position, { oneOne: pattern !== "1-1" && pattern !== "reduction" })).toBe(
          false,
        );
        expect(plainlySafe(position, { counting: false })).toEqual(
          pattern === "count" ? [] : safe.map(String),
        );
      }
    });

    test.skipIf(pattern === "count")(
      "shows its pattern in the numbers that its reasons cite",
      () => {
        for (const { position, reasons } of drills) {
          for (const { steps } of reasons) {
            const step = steps.find((one) => one.pattern !== "single");
            const shown = step.numbers.map(([r, c]) => position.rows[r][c]);
            const read = (shown.length === 2 ? shown.sort() : shown).join("-");
            if (pattern === "reduction") expect(read).not.toBe(step.pattern);
            else expect(read).toBe(pattern);
          }
        }
      },
    );
  },
);

test("a game gives a drill for each safe cell that it missed, with only the flags that were right", () => {
  const rules = { width: 5, height: 3, mines: 3, firstClick: "any", noGuess: false };
  const setup = { layout: { rows: ["....*", ".*.*.", "....."], start: null } };
  const moves = [
    ...[1, 2, 3].map((column) => ({ type: "reveal", cell: [2, column] })),
    { type: "flag", cell: [1, 1] },
    { type: "flag", cell: [1, 0] },
    { type: "reveal", cell: [0, 0] },
    { type: "reveal", cell: [0, 4] },
  ].map((move, at) => ({ ...move, clock: at }));
  const drills = [...missedDrills({ rules, setup, moves })];
  expect(drills.map(({ guessed }) => guessed)).toEqual([
    [0, 0],
    [0, 4],
  ]);
  expect(drills[0].position.rows).toEqual([".....", ".F...", ".121."]);
  for (const { position, safe } of drills) {
    expect(safe.map(String)).toEqual(plainlySafe(position, { counting: true }));
  }
});
