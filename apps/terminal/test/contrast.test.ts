import { expect, test } from "vitest";
import { contrastOf, standOut } from "../src/frame/screen/contrast.ts";

test("black on white has the greatest contrast, 21 to 1", () => {
  expect(contrastOf(16, 231)).toBeCloseTo(21, 0);
});

test("every ink is made to stand out on every paper, and keeps its hue where it can", () => {
  const colours = Array.from({ length: 240 }, (_, at) => 16 + at);
  const ratios = colours.flatMap((ink) =>
    colours.map((paper) => contrastOf(standOut(ink, paper), paper)),
  );
  expect(ratios.filter((ratio) => ratio < 4.5)).toEqual([]);
  // On ivory, red deepens and yellow turns olive.
  expect([standOut(160, 230), standOut(136, 230)]).toEqual([124, 58]);
});
