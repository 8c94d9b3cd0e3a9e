import { unwrap } from "@pegbox/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { explainLines, splitRows } from "./index.ts";

const explain = (text, choice = {}) => explainLines({ text, choice });

test("a lock riddle is read as it is written, and answered in digits", () => {
  const { conclusion, steps } = unwrap(
    explain(`6 8 2 - One number is correct and well placed\r
      614: One number is correct but wrongly placed
      206 Two digits are right, but both are in the wrong place.

      738 Nothing is correct
      780 1 number is correct but in the wrong position`),
  );
  expect(conclusion).toBe("The code is 0, 4, 2.");
  expect(steps[0].text).toBe("Row 4 has no key pegs, so 7, 3 and 8 are not in the code.");
});

test.each([
  ["123 all digits are wrong", "123=0"],
  ["123 one digit is right and in its place", "123=1B0W"],
  ["123 one digit is correct but not in the right place", "123=0B1W"],
  ["123 two are correct, one well placed and one misplaced", "123=1B1W"],
  ["123 two are correct, one well placed", "123 two are correct, one well placed"],
  ["123 two numbers are correct", "123 two numbers are correct"],
  ["123 two are correct but none in the right place", "123=0B2W"],
  ["2. RGBY  1B2W", "rgby=1b2w"],
  ["1234=1,2", "1234=1,2"],
])("%s is read as %s", (line, row) => expect(splitRows(line)).toEqual([row]));

test("the digits may run from 1 to 9", () => {
  const rows = "291=1B 245=1W 463=2W 578=0 569=1W";
  const explanation = unwrap(explain(rows, { range: "1-9" }));
  expect(explanation.code).toBe("394");
  expect(unwrap(explain("123=0", { range: "1-9" })).remaining).toBe(6 * 5 * 4);
  expect(unwrap(explain("123=0")).remaining).toBe(7 * 6 * 5);
  expect(explain("120=0", { range: "1-9" }).error.reason).toContain("have a 0");
});

test("digits that fit the board in force count along its palette", () => {
  const { remaining, conclusion } = unwrap(explain("1122=0", { preset: "classic" }));
  expect([remaining, conclusion]).toEqual([
    256,
    "So far, 1 and 2 are not in the code. 256 codes fit.",
  ]);
});

test("a bad row and a contradiction are named", () => {
  expect(explain("RGBY=0\nRGB=1B").error.reason).toBe("Row 2: A code has 4 pegs, and that has 3.");
  expect(explain("RGBY=0 RGBP=2B").error.reason).toContain("row 1 or 2");
  expect(explain("RGBY=0\n".repeat(100)).error.reason).toContain("more than 99 rows");
});

test("any text is explained or refused", () => {
  const word = fc.constantFrom(..."12 682 RGBY = : 1B 0 one right well placed wrong \n".split(" "));
  const text = fc.oneof(
    fc.string(),
    fc.array(word).map((words) => words.join(" ")),
  );
  fc.assert(
    fc.property(text, (typed) => {
      const result = explain(typed);
      expect(result.ok ? result.value.conclusion : result.error.reason).not.toBe("");
    }),
    { seed: 1, numRuns: 200 },
  );
});
