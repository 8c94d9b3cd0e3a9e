import { createRandom, unwrap } from "@pegbox/core";
import { allCodes, formatFeedback, makeRules, PRESETS, score } from "@pegbox/core/mastermind";
import { expect, test } from "vitest";
import { drawRelabelling } from "../solver/relabelling.ts";
import book from "./classic.json" with { type: "json" };
import { solveEquilibrium } from "./index.ts";
import { readTrees, writeBook } from "./solver/book.ts";
import { Candidates, ReplyTable } from "./solver/guesses.ts";
import { patternOf, patternsOf } from "./solver/patterns.ts";
import { guessesFor } from "./solver/trees.ts";
import { WeightedSearch } from "./solver/weightedSearch.ts";

const boardOf = (pegs, colours) => unwrap(makeRules({ pegs, colours, repeats: true }));
const sum = (values) => values.reduce((a, b) => a + b, 0);

/** The least cost over every tree, with no bound and no symmetry. */
function plainCost(board, weightOf) {
  const all = allCodes(board);
  const memo = new Map();
  function cost(codes) {
    if (codes.length === 1) return weightOf(codes[0]);
    const key = codes.join();
    if (!memo.has(key)) {
      const costs = all.map((guess) => {
        const parts = {};
        for (const code of codes.filter((other) => other !== guess)) {
          const reply = formatFeedback(score(code, guess));
          parts[reply] = [...(parts[reply] ?? []), code];
        }
        const left = Object.values(parts);
        return left[0].length === codes.length ? Infinity : sum(left.map(cost));
      });
      memo.set(key, sum(codes.map(weightOf)) + Math.min(...costs));
    }
    return memo.get(key);
  }
  return cost(all);
}

function searchOf(board, weightOf) {
  const table = new ReplyTable(board);
  const tools = { table, first: Candidates.first(board, table), meter: { spend() {} } };
  return new WeightedSearch(tools, table.codes.map(weightOf), Infinity);
}

function hardestAverage(board, breaker) {
  const total = (code) => sum(breaker.map(({ chance, tree }) => chance * guessesFor(tree, code)));
  return Math.max(...patternsOf(board).map(({ codes }) => sum(codes.map(total)) / codes.length));
}

const SMALL = [
  [2, 2],
  [2, 5],
  [3, 3],
  [5, 2],
];

test.each(SMALL)("the weighted search agrees with trying every tree on %i×%i", (pegs, colours) => {
  const board = boardOf(pegs, colours);
  const random = createRandom("weights");
  for (let trial = 0; trial < 2; trial++) {
    const weights = new Map(patternsOf(board).map(({ name }) => [name, random.below(4) ** 2]));
    const weightOf = (code) => weights.get(patternOf(code));
    const search = searchOf(board, weightOf);
    const cost = search.leastCost(Infinity);
    expect(cost).toBe(plainCost(board, weightOf));
    const tree = search.tree();
    expect(sum(allCodes(board).map((code) => weightOf(code) * guessesFor(tree, code)))).toBe(cost);
  }
});

test.each(SMALL)("neither side can improve on the equilibrium of %i×%i", (pegs, colours) => {
  const board = boardOf(pegs, colours);
  const solved = unwrap(solveEquilibrium(board));
  const chances = new Map(solved.setter.map((at) => [at.pattern, at.chance / at.codes]));
  expect(solved.exact).toBe(true);
  expect(sum(solved.breaker.map(({ chance }) => chance))).toBeCloseTo(1, 9);
  expect(hardestAverage(board, solved.breaker)).toBeCloseTo(solved.value, 8);
  expect(plainCost(board, (code) => chances.get(patternOf(code)))).toBeCloseTo(solved.value, 8);
  expect(readTrees(board, writeBook(solved))).toEqual(solved.breaker);
});

test("with too little work, the bounds still hold the value", () => {
  const board = boardOf(4, 4);
  const { value } = unwrap(solveEquilibrium(board));
  for (const work of [0, 1e6]) {
    const { exact, lower, upper, breaker } = unwrap(solveEquilibrium(board, { work }));
    expect(exact).toBe(false);
    expect(lower).toBeGreaterThan(3);
    expect(lower).toBeLessThanOrEqual(value);
    expect(upper).toBeGreaterThanOrEqual(value);
    expect(hardestAverage(board, breaker)).toBeCloseTo(upper, 9);
  }
});

test("the optimal tree settles a board without repeats, and a large board is refused", () => {
  expect(unwrap(solveEquilibrium(PRESETS.original))).toMatchObject({
    exact: true,
    fraction: [7817, 1680],
    setter: [{ pattern: "ABCD", chance: 1 }],
  });
  expect(solveEquilibrium(PRESETS.super).error.code).toBe("too-large");
});

test("the book is worth 5,600/1,290 from both sides", () => {
  const board = PRESETS.classic;
  const trees = readTrees(board, book);
  expect(sum(trees.map(({ chance }) => chance))).toBeCloseTo(1, 9);
  expect(hardestAverage(board, trees)).toBeCloseTo(5600 / 1290, 9);

  const weightOf = (code) => Number(patternOf(code) !== "AAAA");
  expect(book.setter).toEqual(
    patternsOf(board).map(({ name, codes }) => ({
      pattern: name,
      chance: sum(codes.map(weightOf)) / 1290,
    })),
  );
  expect(searchOf(board, weightOf).leastCost(5601)).toBe(5600);
});

test("each of the book's trees is optimal against a fair setter too", () => {
  const codes = allCodes(PRESETS.classic);
  for (const { tree } of readTrees(PRESETS.classic, book)) {
    expect(sum(codes.map((code) => guessesFor(tree, code)))).toBe(5625);
  }
});

test("every line of the book is in the standard spelling, so play never leaves it", () => {
  const random = createRandom("spelling");
  function check({ guess, replies }, before) {
    const line = [...before, guess];
    for (const next of Object.values(replies)) check(next, line);
    // Once one code is left, every relabelling of the line so far keeps it.
    if (Object.keys(replies).length === 0) return;
    expect(line.map(drawRelabelling(PRESETS.classic, line, random).apply)).toEqual(line);
  }
  for (const { tree } of readTrees(PRESETS.classic, book)) check(tree, []);
});
