import { say } from "@pegbox/messages";
import { describe, expect, test } from "vitest";
import { createRandom } from "../../random.ts";
import { unwrap } from "../../result.ts";
import { allCodes, randomCode } from "../code.ts";
import { fits, scoreRow } from "../row.ts";
import { makeRules, PRESETS } from "../rules.ts";
import { parseRow } from "../typed/row.ts";
import { deduce, describeStep } from "./deduce.ts";
import { faultsIn } from "./test/faults.ts";

const rowsOf = (board, text) => text.split(" ").map((row) => unwrap(parseRow(board, row)));
const told = (board, text, options) => deduce(board, rowsOf(board, text), options).steps;

test("a row with no black peg bars each peg from its place, and lights them", () => {
  const [step] = told(PRESETS.original, "RGBY=0B2W");
  expect(describeStep(step)).toBe(
    "Row 1 has no black peg, so red is not first, green is not second, blue is not third and yellow is not last.",
  );
  expect(step.ruledOut.join(" ")).toBe("0,R 1,G 2,B 3,Y");
  expect(step.lit.join(" ")).toBe("0,0 0,1 0,2 0,3");
});

test("rows that differ in one place are compared, but not at the easy level", () => {
  const [step] = told(PRESETS.original, "RGBY=1B1W RGBC=2B1W");
  expect(describeStep(step)).toBe(
    "Rows 1 and 2 differ only in the last place, and row 2 has one more black, so the last peg is cyan.",
  );
  expect(step.lit.join(" ")).toBe("0,3 1,3");
  expect(told(PRESETS.original, "RGBY=1B1W RGBC=2B1W", { level: "easy" })).toEqual([]);
});

test("the best known lock riddle opens with 042", () => {
  const board = unwrap(makeRules({ preset: "bulls-and-cows", pegs: 3 }));
  const { code, summary } = deduce(board, rowsOf(board, "682=1B 614=1W 206=2W 738=0 780=1W"));
  expect([code, say(summary)]).toEqual(["042", "The code is 0, 4, 2."]);
});

test("colours are spoken of as digits when asked", () => {
  const [step] = told(PRESETS.original, "1234=0", { inDigits: true });
  expect(describeStep(step)).toBe("Row 1 has no key pegs, so 1, 2, 3 and 4 are not in the code.");
});

test("rows that contradict each other give no code", () => {
  expect(deduce(PRESETS.classic, rowsOf(PRESETS.classic, "RGBY=4B RGBP=0")).code).toBeNull();
});

describe.each([
  ["original", {}, 60],
  ["classic", {}, 60],
  ["bulls-and-cows", {}, 25],
  ["super", {}, 8],
  ["classic", { pegs: 6, colours: 3 }, 25],
  ["original", { pegs: 5, colours: 5 }, 25],
  ["classic", { pegs: 2, colours: 4 }, 25],
])("on %s %j", (preset, changes, games) => {
  const board = unwrap(makeRules({ preset, ...changes }));
  const codes = allCodes(board);

  test("every step follows from what it cites, and a lone code is reached", () => {
    const random = createRandom(preset);
    for (let game = 0; game < games; game++) {
      const secret = randomCode(board, random);
      const rows = Array.from({ length: 2 + random.below(6) }, () =>
        scoreRow(secret, randomCode(board, random)),
      );
      const { steps, code } = deduce(board, rows);
      expect(faultsIn(codes, rows, steps)).toEqual([]);
      const alone = codes.filter((other) => fits(other, rows)).length === 1;
      expect(code).toBe(alone ? secret : null);
    }
  });
});
