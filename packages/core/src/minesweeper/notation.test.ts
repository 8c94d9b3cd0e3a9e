import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { unwrap } from "../index.ts";
import {
  formatCell,
  formatLayout,
  formatMbf,
  formatPosition,
  LEVELS,
  parseCell,
  parseLayout,
  parseMbf,
  parsePosition,
  readPosition,
} from "./index.ts";

const RUNS = { seed: 1, numRuns: 300 };

const grids = (symbols) =>
  fc.integer({ min: 2, max: 8 }).chain((width) => {
    const row = fc.string({
      unit: fc.constantFrom(...symbols),
      minLength: width,
      maxLength: width,
    });
    return fc.array(row, { minLength: 2, maxLength: 8 });
  });
const layouts = grids("..*").map((rows) => rows.with(1, `.${rows[1].slice(1)}`));

describe("cells", () => {
  test("read back as they are written", () => {
    fc.assert(
      fc.property(fc.tuple(fc.nat(15), fc.nat(29)), (cell) => {
        expect(unwrap(parseCell(LEVELS.expert, formatCell(cell)))).toEqual(cell);
      }),
      RUNS,
    );
  });

  test.each([" 3  4 ", "3,4", "3, 4", "3-4", "3 - 4", "(3, 4)", "[3,4]", "３\t４", "03 04\r"])(
    "%j is row 3, column 4",
    (text) => expect(unwrap(parseCell(LEVELS.beginner, text))).toEqual([3, 4]),
  );

  test.each([
    ["34", "bad-cell"],
    ["3 4 5", "bad-cell"],
    ["3.5 4", "bad-cell"],
    ["-1 4", "off-board"],
    ["3 -4", "off-board"],
    ["9 0", "off-board"],
  ])("%j is refused as %s", (text, code) => {
    expect(parseCell(LEVELS.beginner, text).error.code).toBe(code);
  });
});

describe("positions", () => {
  test("read the same however they were saved", () => {
    const gap = fc.constantFrom("", " ", ",", ", ", "\t", ";");
    const end = fc.constantFrom("\n", "\r\n", "\r", " \n\n");
    fc.assert(
      fc.property(grids(".F?012345678"), gap, end, (rows, between, lineEnd) => {
        const typed = rows.map((row) => [...row.toLowerCase().replace("0", "#")].join(between));
        for (const text of [formatPosition({ rows }), `\uFEFF${lineEnd}${typed.join(lineEnd)}`]) {
          expect(unwrap(parsePosition(text, 0))).toEqual({ rows, mines: 0 });
        }
      }),
      RUNS,
    );
  });

  test.each([
    ["1..\n..\n...", 1, "The rows are ragged: row 1 has 2 cells, but row 0 has 3."],
    ["1.\n.9", 1, 'Row 1, column 1 holds "9".'],
    ["1-\n.-", 1, 'Row 0, column 1 holds "-".'],
    ["1,,.\n.,,.", 1, "Row 0 has an empty cell"],
    [" \n", 1, "no rows"],
    [".".repeat(1001), 1, "at most 1,000"],
    ["1.\n..", 4, "3 hidden cells, too few for 4 mines"],
    ["1.\n..", -1, "not -1"],
  ])("%j with %i mines is refused", (text, mines, reason) => {
    expect(parsePosition(text, mines).error.reason).toContain(reason);
  });
});

describe("layouts", () => {
  test("read back from text and from MBF", () => {
    fc.assert(
      fc.property(layouts, fc.constantFrom(null, [1, 0]), (rows, start) => {
        expect(unwrap(parseLayout(formatLayout({ rows, start })))).toEqual({ rows, start });
        expect(unwrap(parseMbf(unwrap(formatMbf({ rows, start }))))).toEqual({ rows, start: null });
      }),
      RUNS,
    );
  });

  test("MBF gives x before y, and the count's high byte first", () => {
    const bytes = (rows) => [...unwrap(formatMbf({ rows, start: null }))];
    expect(bytes(["..*", "*.."])).toEqual([3, 2, 0, 2, 2, 0, 0, 1]);
    expect(bytes(new Array(20).fill(".".padEnd(16, "*"))).slice(0, 4)).toEqual([16, 20, 1, 44]);
    expect(formatMbf({ rows: [".".repeat(256)], start: null }).error.code).toBe("too-large");
  });

  test.each([
    [[3, 2], "cut-off"],
    [[3, 2, 0, 2, 2, 0, 0], "cut-off"],
    [[3, 2, 0, 1, 2, 0, 0], "too-long"],
    [[3, 2, 0, 1, 0, 2], "off-board"],
    [[3, 2, 0, 2, 1, 1, 1, 1], "listed-twice"],
    [[0, 0, 0, 0], "out-of-range"],
    [[2, 2, 0, 4, 0, 0, 0, 1, 1, 0, 1, 1], "too-many-mines"],
  ])("the MBF file %j is refused as %s", (bytes, code) => {
    expect(parseMbf(Uint8Array.from(bytes)).error.code).toBe(code);
  });
});

test("any input is read, or refused in a plain sentence", () => {
  const text = fc.string({ unit: "binary" });
  fc.assert(
    fc.property(text, fc.uint8Array({ max: 4 }), fc.jsonValue(), (typed, bytes, data) => {
      const results = [
        parseCell(LEVELS.expert, typed),
        parsePosition(typed, 1),
        parseLayout(typed),
        parseMbf(bytes),
        readPosition(data),
      ];
      for (const result of results)
        if (!result.ok) expect(result.error.reason).toMatch(/^\P{Cc}+\.$/u);
    }),
    RUNS,
  );
});
