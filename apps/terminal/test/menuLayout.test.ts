import { expect, test } from "vitest";
import { fitGames, inRows } from "../src/frame/screen/menuLayout.ts";

test("the menu's entries stand at most four abreast, the short row first", () => {
  expect(inRows([..."abcdefghi"]).map((row) => row.join(""))).toEqual(["a", "bcde", "fghi"]);
});

test("more games take the logo's room, and then scroll with the chosen one", () => {
  expect(fitGames(4, 0, 18)).toEqual({ logo: true, from: 0, to: 4 });
  expect(fitGames(6, 5, 18)).toEqual({ logo: false, from: 0, to: 6 });
  for (let chosen = 0; chosen < 20; chosen++) {
    const { from, to } = fitGames(20, chosen, 18);
    expect([to - from, from <= chosen && chosen < to]).toEqual([6, true]);
  }
});
