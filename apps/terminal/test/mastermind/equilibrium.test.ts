import { expect, test } from "vitest";
import { pegbox, pegboxJson, scratch } from "../support/pegbox.ts";

test("equilibrium gives both sides' mixes", () => {
  const solved = pegboxJson("mastermind equilibrium --pegs 3 --colours 4 --repeats");
  const total = (mix) => mix.reduce((sum, { chance }) => sum + chance, 0);
  expect(solved).toMatchObject({ exact: true, lower: solved.value, upper: solved.value });
  expect(solved.setter.map(({ pattern }) => pattern)).toEqual(["AAA", "AAB", "ABC"]);
  expect(total(solved.setter)).toBeCloseTo(1, 9);
  expect(total(solved.breaker)).toBeCloseTo(1, 9);
  expect(solved.breaker[0].tree.guess).toMatch(/^[RGBY]{3}$/);
  expect(pegbox("mastermind equilibrium").stdout).toContain("7,817/1,680 = 4.6530 guesses");
});

test("equilibrium refuses a board that is too large", () => {
  expect(pegbox("mastermind equilibrium --rules super")).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("32,768 codes"),
  });
});

test("the perfect setter plays the classic breaker, and games vary with the seed", () => {
  const watch = (seed) =>
    pegbox(`mastermind --rules classic --setter perfect --breaker best --seed ${seed}`).stdout;
  const openings = ["a", "b", "c"].map((seed) => /^1\. (\w{4})/m.exec(watch(seed))[1]);
  expect(new Set(openings).size).toBeGreaterThan(1);
});

test("a game against the perfect setter is in the history, and has its par", () => {
  const home = scratch();
  pegbox("mastermind --rules classic --setter perfect", { home, input: "RGYB\nresign\n" });
  expect(pegbox("history", { home }).stdout).toContain("perfect setter");
  expect(pegbox("stats", { home }).stdout).toMatch(/Perfect +1 +\d +\S+ +4\.34/);
});
