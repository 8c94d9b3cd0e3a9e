import { describe, expect, it } from "vitest";
import { unwrap } from "../../result.ts";
import { allCodes, codeCount } from "../code.ts";
import { formatFeedback, score } from "../feedback.ts";
import { STRATEGIES } from "../move.ts";
import { PRESETS } from "../rules.ts";
import { createTeamNotes, planStrategy } from "./index.ts";
import { boardOf, bruteForce, plainOneStep, SLOW } from "./test/plain.ts";

/** Plays every code through the tree, and checks the plan's figures against what happened. */
function replay(board, plan) {
  const histogram = [];
  const visited = new Set();
  for (const code of allCodes(board)) {
    let guesses = 0;
    for (let node = plan.tree; ; node = node.replies[formatFeedback(score(code, node.guess))]) {
      visited.add(node);
      histogram[guesses] = (histogram[guesses] ?? 0) + (node.guess === code ? 1 : 0);
      if (node.guess === code) break;
      guesses++;
    }
  }
  const nodes = (node) => Object.values(node.replies).reduce((sum, next) => sum + nodes(next), 1);
  const legal = new Set(allCodes(board));
  expect([...visited].every((node) => legal.has(node.guess))).toBe(true);
  expect(visited.size).toBe(nodes(plan.tree));
  expect(plan.histogram).toEqual(histogram);
  expect(plan.worst).toBe(histogram.length);
  expect(plan.total).toBe(histogram.reduce((sum, count, index) => sum + count * (index + 1), 0));
  return plan;
}

const planned = (board, strategy, options) =>
  replay(board, unwrap(planStrategy(board, strategy, options)));

describe("optimal plans", SLOW, () => {
  it.each([
    ["2x6", 132],
    ["3x4", 206],
    ["3x6", 854],
    ["4x4", 905],
    ["5x4", 3954],
    ["4x6", 5625],
    ["4x7", 11_228],
    ["4x8", 20_471],
    ["5x5", 13_496],
    ["4x6 no repeats", 1446],
    ["4x8 no repeats", 7817],
    ["4x9 no repeats", 14_914],
    ["4x10 no repeats", 26_274],
  ])("reach the known total of %s", (name, total) => {
    expect(planned(boardOf(name), "optimal").total).toBe(total);
  });

  it("pay one guess to win classic within five", () => {
    const plan = planned(PRESETS.classic, "optimal", { maxGuesses: 5 });
    expect(plan).toMatchObject({ total: 5626, worst: 5 });
  });

  it("win original within six at no cost", () => {
    const plan = planned(PRESETS.original, "optimal", { maxGuesses: 6 });
    expect(plan).toMatchObject({ total: 7817, worst: 6 });
  });

  it.each([
    ["original", 5],
    ["classic", 4],
    ["classic", 1],
  ])("do not exist for %s within %i", (name, maxGuesses) => {
    expect(planStrategy(PRESETS[name], "optimal", { maxGuesses }).error).toEqual({
      code: "no-strategy",
      reason: expect.stringMatching(/^No strategy exists/),
      message: expect.objectContaining({ code: expect.any(String) }),
    });
  });

  it.each([
    "2x2",
    "2x3",
    "2x5",
    "3x2",
    "3x3",
    "4x2",
    "5x2",
    "2x2 no repeats",
    "2x6 no repeats",
    "3x3 no repeats",
    "3x4 no repeats",
    "4x4 no repeats",
  ])("match brute force on %s under every limit", (name) => {
    const board = boardOf(name);
    const { least } = bruteForce(board);
    for (const maxGuesses of [1, 2, 3, 4, 5, 6, undefined]) {
      const plan = planStrategy(board, "optimal", { maxGuesses });
      expect(plan.ok ? replay(board, plan.value).total : Infinity).toBe(
        least(allCodes(board), maxGuesses),
      );
      if (plan.ok) expect(plan.value.worst).toBeLessThanOrEqual(maxGuesses ?? Infinity);
    }
  });
});

describe("one-step plans", SLOW, () => {
  it.each([
    ["minimax", 5801],
    ["expected-size", 5696],
    ["entropy", 5722],
    ["most-parts", 5668],
  ])("reach the known total of %s on classic", (strategy, total) => {
    expect(planned(PRESETS.classic, strategy).total).toBe(total);
  });

  it.each(["2x10", "3x7", "5x3", "8x2", "4x6 no repeats", "5x5 no repeats"])(
    "choose as the plain definitions do on %s",
    (name) => {
      const board = boardOf(name);
      const guesses = allCodes(board);
      for (const strategy of ["minimax", "expected-size", "entropy", "most-parts"]) {
        const check = (node, codes) => {
          expect(node.guess).toBe(plainOneStep(strategy, codes, guesses));
          for (const [reply, next] of Object.entries(node.replies)) {
            const fitting = (code) => formatFeedback(score(code, node.guess)) === reply;
            check(next, codes.filter(fitting));
          }
        };
        check(planned(board, strategy).tree, guesses);
      }
    },
  );

  it("keep minimax within five guesses on classic, and say when a limit is missed", () => {
    expect(planned(PRESETS.classic, "minimax", { maxGuesses: 5 }).worst).toBe(5);
    expect(planStrategy(PRESETS.classic, "most-parts", { maxGuesses: 5 }).error).toEqual({
      code: "no-strategy",
      reason: expect.stringContaining("it needs 6"),
      message: expect.objectContaining({ code: expect.any(String) }),
    });
  });

  it.each(["5x8", "10x2", "7x7 no repeats"])("break every code of %s", (name) => {
    const board = boardOf(name);
    const { histogram } = planned(board, "minimax");
    expect(histogram.reduce((sum, count) => sum + count)).toBe(codeCount(board));
  });
});

describe("planStrategy", SLOW, () => {
  it("plays best as optimal where that is quick", () => {
    expect(planned(PRESETS.original, "best").total).toBe(7817);
    expect(planned(PRESETS.classic, "best", { maxGuesses: 5 }).total).toBe(5626);
  });

  it("draws random guesses from the seed", () => {
    const [first, again, other] = ["a", "a", "b"].map((seed) =>
      planned(PRESETS.classic, "random", { seed }),
    );
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  it.each(STRATEGIES)("reports rising progress for %s", (strategy) => {
    const heard = [];
    planStrategy(PRESETS.classic, strategy, { onProgress: (fraction) => heard.push(fraction) });
    expect(heard.length).toBeGreaterThan(20);
    expect(heard).toEqual(heard.toSorted((a, b) => a - b));
    expect(heard.at(-1)).toBe(1);
  });

  it.each(STRATEGIES)("gives each member of a team the lone plan of %s", (strategy) => {
    const alone = planStrategy(PRESETS.classic, strategy);
    const notes = createTeamNotes();
    for (const member of [2, 1, 0]) {
      expect(planStrategy(PRESETS.classic, strategy, { team: { notes, member } })).toEqual(alone);
    }
  });

  it.each([
    ["5x8", "optimal"],
    ["7x7 no repeats", "optimal"],
    ["6x8", "best"],
    ["10x10", "minimax"],
    ["10x10", "random"],
  ])("refuses %s by %s, and says what to try", (name, strategy) => {
    expect(planStrategy(boardOf(name), strategy).error).toEqual({
      code: "too-large",
      reason: expect.stringContaining("Try"),
      message: expect.objectContaining({ code: expect.any(String) }),
    });
  });
});
