import { expect, test } from "vitest";
import { colourDepth, hasSymbols } from "../src/frame/screen/capabilities.ts";
import { shadeOf } from "../src/games/minesweeper/screen/heat.ts";

test.each([
  [{ TERM: "xterm-256color", NO_COLOR: "" }, 8],
  [{ TERM: "xterm-256color", NO_COLOR: "1" }, 1],
  [{ TERM: "xterm-256color", CI: "1" }, 8],
  [{ TERM: "alacritty" }, 8],
  [{ TERM: "foot" }, 8],
  [{ TERM: "foot-extra" }, 8],
  [{ TERM: "foot", FORCE_COLOR: "1" }, 4],
  [{ TERM: "linux" }, 4],
])("%j has %i bits of colour", (environment, bits) => {
  expect(colourDepth(environment)).toBe(bits);
});

test("symbols need UTF-8, and more than the console's font", () => {
  expect(hasSymbols({ TERM: "foot", LANG: "tr_TR.UTF-8" })).toBe(true);
  expect(hasSymbols({ TERM: "foot", LANG: "tr_TR.UTF-8", LC_ALL: "C" })).toBe(false);
  expect(hasSymbols({ TERM: "linux", LANG: "tr_TR.UTF-8" })).toBe(false);
});

test("the commonest chances of a mine each have a shade of their own", () => {
  const chances = [0, 1 / 8, 1 / 6, 1 / 4, 1 / 3, 1 / 2, 2 / 3, 1];
  expect(new Set(chances.map((chance) => shadeOf(chance)[0])).size).toBe(chances.length);
});
