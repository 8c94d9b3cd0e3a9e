import { describe, expect, test } from "vitest";
import { createRandom } from "../../random.ts";
import { unwrap } from "../../result.ts";
import { allCodes, randomCode } from "../code.ts";
import { LEVELS } from "../deduction/index.ts";
import { faultsIn } from "../deduction/test/faults.ts";
import { fitsRow, formatRow, scoreRow } from "../row.ts";
import { makeRules, PRESET_NAMES, PRESETS } from "../rules.ts";
import { CodeSets, sizeOf } from "./codeSets.ts";
import { makePuzzle } from "./make.ts";

const SEEDS = ["a", "b", "c"];

/** Whether one code is left by striking out every peg that no code of some list can have. */
function falls(lists) {
  for (let left = lists; ; ) {
    const pegs = left.map(
      (codes) => new Set(codes.flatMap((code) => [...code].map((c, at) => c + at))),
    );
    const allowed = (code) => [...code].every((c, at) => pegs.every((set) => set.has(c + at)));
    const next = left.map((codes) => codes.filter(allowed));
    if (next.flat().length === left.flat().length) return left.every(({ length }) => length === 1);
    left = next;
  }
}

describe.each(PRESET_NAMES)("on %s", (preset) => {
  const board = PRESETS[preset];
  const codes = allCodes(board);

  test.each(LEVELS)("%s puzzles have one code, sound steps, and need their level", (level) => {
    for (const seed of SEEDS) {
      const { rows, code, steps } = unwrap(makePuzzle(board, level, seed));
      const singles = rows.map((row) => codes.filter((other) => fitsRow(other, row)));
      const among = (list, some) =>
        list.filter((other) => some.every((row) => fitsRow(other, row)));
      expect(among(singles[0], rows)).toEqual([code]);
      expect(faultsIn(codes, rows, steps)).toEqual([]);
      expect(steps.flatMap(({ ruledOut }) => ruledOut)).toHaveLength(
        board.pegs * (board.colours - 1),
      );

      const most = Math.max(...steps.map((step) => step.rows.length));
      expect(Math.min(most, 3)).toBe(LEVELS.indexOf(level) + 1);
      expect(falls(singles)).toBe(level === "easy");
      if (level === "easy") continue;
      const pairs = singles.flatMap((list, at) =>
        rows.slice(at + 1).map((row) => among(list, [row])),
      );
      expect(falls(pairs)).toBe(level === "medium");
      for (const at of rows.keys()) {
        expect(among(singles.at(at - 1), rows.toSpliced(at, 1)).length).toBeGreaterThan(1);
      }
    }
  });

  test("a row's set holds the codes that score as it does", () => {
    const [sets, random] = [new CodeSets(board), createRandom(preset)];
    for (let count = 0; count < 5; count++) {
      const row = scoreRow(randomCode(board, random), randomCode(board, random));
      const set = sets.fitting(row);
      const held = codes.filter((_, at) => (set[at >> 5] >>> at) & 1);
      expect(held).toEqual(codes.filter((code) => fitsRow(code, row)));
      expect(sizeOf(set)).toBe(held.length);
    }
  });
});

test("what a seed yields is pinned", async () => {
  const lines = PRESET_NAMES.flatMap((preset) =>
    LEVELS.flatMap((level) =>
      SEEDS.map((seed) => {
        const { rows, code } = unwrap(makePuzzle(PRESETS[preset], level, seed));
        return `${preset} ${level} ${seed}: ${rows.map(formatRow).join(", ")}: ${code}\n`;
      }),
    ),
  );
  await expect(lines.join("")).toMatchFileSnapshot("../golden/puzzles-1.txt");
});

test("a board that is too large, or too small for the level, is refused", () => {
  const make = (choice) => makePuzzle(unwrap(makeRules(choice)), "hard", "a");
  expect(make({ pegs: 10, colours: 10, repeats: true }).error.code).toBe("too-large");
  expect(make({ pegs: 2, colours: 2 }).error.code).toBe("no-puzzle");
});
