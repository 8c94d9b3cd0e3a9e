import { createRandom, unwrap } from "@pegbox/core";
import { neighboursOf, sizeOf } from "@pegbox/core/minesweeper";
import { odds } from "@pegbox/core/minesweeper/solver";
import { say } from "@pegbox/messages";
import { expect, test } from "vitest";
import { describePattern, findDeduction } from "./index.ts";

const told = (text, mines, question = {}) => {
  const deduction = findDeduction({ rows: text.split(" "), mines }, question);
  return deduction && `${say(describePattern(deduction))}: ${say(deduction.message)}`;
};

test("names each pattern, and says how it works", () => {
  expect([
    told("..... ..... 11111", 4),
    told("..... ..... 12221", 5, { cell: [1, 2] }),
    told("... 12. 01. 01.", 3),
    told("... ... 121", 3),
    told(".... .... 1221", 3),
    told("... ... 232 1.1 111", 4),
    told("1.1. 111.", 1),
    told("1... ....", 1),
    told("1.. ..1", 2),
    told("1.. ...", 3, { verdict: "mine" }),
  ]).toMatchInlineSnapshot(`
    [
      "1-1: This is a 1-1. The 1 at (2, 0) needs 1 mine, in the 2 cells it shares with the 1 at (2, 1). That satisfies the second number, so (1, 2) is safe.",
      "1-2: This is a 1-2. The 2 at (2, 1) needs 2 mines, and the 1 at (2, 0) allows only 1 in the 2 cells that they share. So (1, 2) is a mine.",
      "1-1: This is a 1-1. The 1 at (3, 1) needs 1 mine, in the 2 cells it shares with the 1 at (2, 1). That satisfies the second number, so (1, 2) is safe.",
      "1-2-1: This is a 1-2-1. From (2, 0) to (2, 2), each 1 allows the 2 only one mine in the cells that they share, which fixes the other. So (1, 0) and (1, 2) are mines, and (1, 1) is safe.",
      "1-2-2-1: This is a 1-2-2-1. From (2, 0) to (2, 3), each 1 allows the 2 next to it only one mine in the cells that they share, which fixes the other. So (1, 1) and (1, 2) are mines, and (1, 0) and (1, 3) are safe.",
      "1-2-1, reduced: Take off the known mines, and this reduces to a 1-2-1. From (2, 0) to (2, 2), each 1 allows the 2 only one mine in the cells that they share, which fixes the other. So (1, 0) and (1, 2) are mines, and (1, 1) is safe. The known mine follows from the 1 at (3, 0).",
      "One number: The 1 at (0, 2) already touches 1 known mine, so (0, 3) and (1, 3) are safe. The known mine follows from the 1 at (0, 0).",
      "The mine count: Count the mines: 1 is left to find, and the 1 at (0, 0) needs it. So (0, 2) and 3 other cells are safe.",
      "The mine count: Count the mines: however the 2 that are left meet the numbers, (0, 2) and (1, 0) are mines, and (0, 1) and (1, 1) are safe.",
      "The mine count: Count the mines: 3 are left to find, and the 1 at (0, 0) takes 1. That leaves 2 mines for as many other cells, so (0, 2) and (1, 2) are mines.",
    ]
  `);
});

test("flags prove nothing, and an impossible position has no reasons", () => {
  expect(told("1F ..", 1)).toBeNull();
  expect(told("F.. .F. 121", 3)).toBe(told("... ... 121", 3));
  expect(told("4. ..", 3)).toBeNull();
  expect(told("... ... 121", 3, { cell: [0, 5] })).toBeNull();
  expect(told("... ... 121", 3, { cell: [1, 0], verdict: "safe" })).toBeNull();
});

test("prefers a proof near where the player was looking", () => {
  const position = { rows: [".........", ".........", "111111111"], mines: 6 };
  expect(findDeduction(position, { near: [0, 0] }).cell).toEqual([1, 2]);
  expect(findDeduction(position, { near: [0, 8] }).cell).toEqual([1, 6]);
});

function randomPosition(random) {
  const size = { width: 4 + random.below(3), height: 3 + random.below(3) };
  const grid = (make) =>
    Array.from({ length: size.height }, (_, row) =>
      Array.from({ length: size.width }, (_, column) => make(row, column)),
    );
  const mined = grid(() => random.below(4) === 0);
  const wall = random.below(2) === 0;
  const rows = grid((row, column) =>
    mined[row][column] || (wall ? row < size.height - 2 : random.below(2) === 0)
      ? "."
      : neighboursOf(size, [row, column]).filter(([r, c]) => mined[r][c]).length,
  );
  return { rows: rows.map((row) => row.join("")), mines: mined.flat().filter(Boolean).length };
}

/** Whether some layout meets all that a step cites, and yet has `cell` the other way. */
function hasCounterexample({ rows, mines }, step, cell, mine) {
  const hidden = (cells) => cells.filter(([r, c]) => rows[r][c] === ".").map(String);
  const sums = step.numbers.map(([r, c]) => ({
    cells: hidden(neighboursOf(sizeOf(rows), [r, c])),
    total: Number(rows[r][c]),
  }));
  if (step.pattern === "count") {
    const all = rows.flatMap((row, r) => [...row].map((_, c) => [r, c]));
    sums.push({ cells: hidden(all), total: mines });
  }
  const chosen = new Map([
    ...step.knownMines.map((known) => [String(known), true]),
    ...step.knownSafe.map((known) => [String(known), false]),
    [String(cell), !mine],
  ]);
  const free = [...new Set(sums.flatMap((sum) => sum.cells))].filter((key) => !chosen.has(key));
  const fits = ({ cells, total }) =>
    cells.filter((key) => chosen.get(key) === true).length <= total &&
    cells.filter((key) => chosen.get(key) !== false).length >= total;
  const fill = (at) => {
    if (!sums.every(fits)) return false;
    if (at === free.length) return true;
    const found = [false, true].some((value) => chosen.set(free[at], value) && fill(at + 1));
    chosen.delete(free[at]);
    return found;
  };
  return fill(0);
}

test("every provable cell has a reason, and every step follows from what it cites", () => {
  const random = createRandom("deductions");
  const seen = new Set();
  for (let round = 0; round < 250; round++) {
    const position = randomPosition(random);
    const chances = unwrap(odds(position)).mineProbability;
    expect(findDeduction(position) !== null).toBe(chances.flat().includes(0));
    for (const [row, column] of chances.flatMap((line, r) => line.map((_, c) => [r, c]))) {
      const deduction = findDeduction(position, { cell: [row, column] });
      expect(deduction?.verdict).toBe(["safe", "mine"][chances[row][column]]);
      if (deduction === null) continue;
      const proved = new Map();
      const faults = deduction.steps.filter((step) => {
        seen.add(step.pattern).add(step.reduced);
        const sound =
          step.knownMines.every((cell) => proved.get(String(cell)) === "mine") &&
          step.knownSafe.every((cell) => proved.get(String(cell)) === "safe") &&
          !step.safe.some((cell) => hasCounterexample(position, step, cell, false)) &&
          !step.mines.some((cell) => hasCounterexample(position, step, cell, true));
        for (const cell of step.safe) proved.set(String(cell), "safe");
        for (const cell of step.mines) proved.set(String(cell), "mine");
        return !sound;
      });
      expect(faults, position.rows.join(" ")).toEqual([]);
      expect(proved.get(`${row},${column}`)).toBe(deduction.verdict);
    }
  }
  expect(seen).toEqual(
    new Set(["single", "1-1", "1-2", "1-2-1", "1-2-2-1", "pair", "several", "count", true, false]),
  );
});
