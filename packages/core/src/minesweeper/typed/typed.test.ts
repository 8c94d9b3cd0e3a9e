import fc from "fast-check";
import { expect, test } from "vitest";
import { ok } from "../../index.ts";
import { parsePosition, parseTypedLayout, parseTypedPosition } from "../index.ts";

const FRAMES = [
  (cells) => cells.map((row) => row.join(" ")).join("\r\n"),
  (cells) => cells.map((row) => row.join(",")).join("\n"),
  (cells) => JSON.stringify(cells),
  (cells) => JSON.stringify(cells, null, 2),
  (cells) => `board = ${JSON.stringify(cells).replaceAll('"', "'")}`,
  (cells) => `array([${cells.map((row) => `[ ${row.join("  ")}]`).join("\n ")}])`,
  (cells) =>
    `4x${cells.length}x1\n${cells.map((row) => row.join(" ")).join("\n")}\nMade by a solver`,
  (cells) => `\t0\t1\t2\t3\n${cells.map((row, at) => [at, ...row].join("\t")).join("\n")}`,
];

test("a position reads the same in any signs and any frame", () => {
  const row = fc.string({ unit: fc.constantFrom(..."..0012F"), minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(
      fc.array(
        row.map((cells) => `.${cells}`),
        { minLength: 2, maxLength: 5 },
      ),
      fc.constantFrom("H", "x", "E", "10"),
      fc.constantFrom("B", ".", "0"),
      fc.constantFrom(...FRAMES),
      (rows, hidden, open, frame) => {
        const cells = rows.map((line) =>
          [...line].map((cell) => ({ ".": hidden, 0: open })[cell] ?? cell),
        );
        expect(parsePosition(frame(cells), 1)).toEqual(ok({ rows, mines: 1 }));
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ["1x2x1\nxxxxx", ["1.2.1", "....."]],
  ["```\n0.0,1.0,10.0\n0.0,1.0,10.0\n```", ["01.", "01."]],
  ["10\n..", ["10", ".."]],
  ["[[ 0.  1. 10.]\n [ 0.  1. 10.]]", ["01.", "01."]],
  ['["01.", "01."]', ["01.", "01."]],
  ["[0][1][x]\n[0][1][x]", ["01.", "01."]],
])("%j is %j", (text, rows) => {
  expect(parsePosition(text, 1).value.rows).toEqual(rows);
});

test("dots beside question marks are explained only where no zero settles it", () => {
  const noted = (text) => parseTypedPosition(text, 1).value.note !== null;
  expect([".1?", "01?.", "#1?.", ".1?x"].map(noted)).toEqual([true, false, false, false]);
});

test.each([
  ["01x\n.1x", 1, "could be a hidden cell or an open one"],
  ["B1.\nB1.", 1, "a blank cell or a bomb"],
  ["3x2x2\n01H\n01H", 1, "says 2 mines, but 1"],
  ["3x3x1\n01H\n01H", 1, "says 3×3, but the rows make 3×2"],
  ["01H\n01H", undefined, "how many mines"],
  ["..*\n*..", 2, "--board"],
  ["    5\n  +---+\n7 | 1 |\n  +---+", 0, "a part of a board"],
])("%j is refused", (text, mines, reason) => {
  expect(parsePosition(text, mines).error.reason).toContain(reason);
});

test("several generated boards are not taken for one", () => {
  expect(parseTypedLayout("..*\n...\n\n*..\n...\n").error.reason).toMatch("2 boards");
});
