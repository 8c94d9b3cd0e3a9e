import { expect, test } from "vitest";
import { unwrap } from "../../index.ts";
import { boardOf, makeRules } from "../index.ts";
import { generate } from "./index.ts";
import { clearsByDeduction } from "./test/plain.ts";

const SLOW = { timeout: 120_000 };
const make = (choice, seed) => generate(unwrap(makeRules(choice)), `${seed}`);

test.each([
  [{ level: "beginner" }, 30],
  [{ level: "expert" }, 5],
  [{ size: 12, mines: 50 }, 5],
  [{ size: 5, mines: 18 }, 5],
  [{ width: 2, height: 30, mines: 8 }, 5],
])("no-guess boards of %j fall to an independent deduction", SLOW, (choice, count) => {
  const { width, height, mines } = unwrap(makeRules(choice));
  for (let seed = 0; seed < count; seed++) {
    const layout = unwrap(make({ ...choice, noGuess: true }, seed));
    expect(boardOf(layout)).toEqual({ width, height, mines });
    expect(clearsByDeduction(layout)).toBe(true);
  }
});

test("that deduction fails on some ordinary boards", SLOW, () => {
  const boards = [0, 1, 2, 3, 4, 5].map((seed) => unwrap(make({ size: 9, mines: 20 }, seed)));
  expect(boards.map(clearsByDeduction)).toContain(false);
});

test("a seed always gives the same board", () => {
  const choice = { level: "expert", noGuess: true };
  expect(make(choice, "a")).toEqual(make(choice, "a"));
  expect(make(choice, "a")).not.toEqual(make(choice, "b"));
});

test("rules that allow no such board are refused", SLOW, () => {
  expect(make({ size: 2, mines: 1, noGuess: true }, 0).error.code).toBe("no-board");
});
