import { createRandom } from "@pegbox/core";
import { allCodes, fits, PRESETS, randomCode, scoreRow } from "@pegbox/core/mastermind";
import { describe, expect, test } from "vitest";
import { PLAYERS, playGame } from "../../test/players.ts";
import { outlook, review } from "./index.ts";

const SLOW = { timeout: 300_000 };
const { original, classic } = PRESETS;
const LARGEST = { ...classic, pegs: 10, colours: 10 };

const rowsOf = (code, ...guesses) => guesses.map((guess) => scoreRow(code, guess));

describe("the outlook", () => {
  test("is even before the first guess", () => {
    const heat = Array(4).fill(Array(8).fill(1 / 8));
    expect(outlook(original, [])).toEqual({ remaining: 1680, exact: true, heat, codes: null });
  });

  test("lists the codes when they are few", () => {
    const rows = rowsOf("PWCM", "RGBY");
    const { codes, heat } = outlook(original, rows);
    expect(codes).toEqual(allCodes(original).filter((code) => fits(code, rows)));
    expect(heat[0]).toEqual([0, 0, 0, 0, 0.25, 0.25, 0.25, 0.25]);
  });

  test("is exact on the largest board", SLOW, () => {
    const { remaining, heat } = outlook(LARGEST, rowsOf("RRRGGGGGGG", "RRRRRRRRRR"));
    expect(remaining).toBe(120 * 9 ** 7);
    for (const place of heat) expect(place[0]).toBeCloseTo(0.3, 12);
  });

  test("is empty when the rows contradict each other", () => {
    const rows = [...rowsOf("PWCM", "RGBY"), ...rowsOf("RGBY", "PWCM")];
    const heat = Array(4).fill(Array(8).fill(0));
    expect(outlook(original, rows)).toMatchObject({ remaining: 0, heat, codes: [] });
  });
});

describe("a review", SLOW, () => {
  test.each([
    [{ ...classic, pegs: 3, colours: 4 }, 206 / 64, 20],
    [original, 7817 / 1680, 2],
  ])("splits the guesses into par, cost and luck on %j", (rules, par, games) => {
    const random = createRandom("review");
    const possible = PLAYERS.random(rules, random);
    const sloppy = (codes, turn) =>
      turn === 1 ? randomCode(rules, random) : possible(codes, turn);
    for (let game = 0; game < games; game++) {
      const { rows } = playGame(rules, sloppy, randomCode(rules, random));
      const graded = review(rules, rows);
      expect(graded.par).toBeCloseTo(par, 9);
      expect(graded.par + graded.cost - graded.luck).toBeCloseTo(rows.length, 9);
      for (const row of graded.rows) expect(row.cost).toBeGreaterThanOrEqual(0);
    }
  });

  test("finds that luck evens out over all codes", () => {
    const rules = { ...classic, pegs: 3, colours: 4 };
    const lucks = allCodes(rules).map((code) => review(rules, rowsOf(code, "RRR")).luck);
    expect(lucks.reduce((sum, luck) => sum + luck)).toBeCloseTo(0, 9);
    expect(lucks[0]).toBe(Math.max(...lucks));
  });

  test("charges a whole guess for a repeat, and names the row that rules it out", () => {
    const fractions = [];
    const rows = rowsOf("PWMC", "RGBY", "PWCM", "PWCM", "PWMC");
    const graded = review(original, rows, (fraction) => fractions.push(fraction)).rows;
    expect(graded.map(({ before, remaining }) => [before, remaining])).toEqual([
      [1680, 24],
      [24, 6],
      [6, 6],
      [6, 1],
    ]);
    expect(graded.map((row) => row.ruledOutBy)).toEqual([null, null, 1, null]);
    expect(graded[0]).toMatchObject({ best: "RGBY", cost: 0, bestIsProbe: false });
    expect(graded[2].cost).toBeCloseTo(1, 9);
    expect(graded[2].luck).toBe(0);
    expect(fractions).toEqual([0.25, 0.5, 0.75, 1]);
  });

  test("says when the best guess is a probe", () => {
    // The last few codes differ in one peg, and trying them in turn is slow.
    const rows = rowsOf("RRRW", "RRRR", "RRGG", "GGGR", "RRRB", "RRRY");
    const graded = review(classic, rows).rows;
    const probes = graded.filter((row) => row.bestIsProbe);
    expect(probes.length).toBeGreaterThan(0);
    for (const row of probes)
      expect(fits(row.best, rows.slice(0, graded.indexOf(row)))).toBe(false);
  });

  test("counts codes and suggests guesses where it cannot grade them", () => {
    const graded = review(LARGEST, rowsOf("RRRGGGGGGG", "RRRRRRRRRR"));
    expect(graded).toMatchObject({ par: null, cost: null, luck: null });
    expect(graded.rows[0]).toMatchObject({ before: 10 ** 10, remaining: 120 * 9 ** 7, cost: null });
    expect(new Set(graded.rows[0].best).size).toBeGreaterThan(2);
  });

  test("of a game with no guesses is empty", () => {
    expect(review(original, [])).toEqual({ rows: [], par: null, cost: 0, luck: 0 });
  });
});
