import { expect, test } from "vitest";
import { meanInterval, pairedTest, shareInterval } from "./index.ts";

const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 2));

test("intervals agree with the tables", () => {
  expect(shareInterval(50, 100)).toEqual(near(0.404, 0.596));
  expect(meanInterval([1, 2, 3, 4, 5, 6, 7, 8, 9, 10], [0, 99])).toEqual(near(3.334, 7.666));
  expect(meanInterval([4], [1, 11])).toEqual([1, 11]);
  expect(meanInterval([4, 6], [1, 11])).toEqual([1, 11]);
});

test("the paired test counts only the games that differ", () => {
  const split = [...Array(15).fill(1), ...Array(5).fill(-1)];
  // McNemar's chi-squared is 81/20.
  expect(pairedTest(split)).toBeCloseTo(0.0442, 4);
  expect(pairedTest([...split, ...Array(500).fill(0)])).toBe(pairedTest(split));
  expect(pairedTest([0, 0, 0])).toBe(1);
  expect(pairedTest([1, 1, 1, 1])).toBeGreaterThan(0.05);
});
