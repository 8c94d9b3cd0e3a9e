import { unwrap } from "@pegbox/core";
import { allCodes, formatFeedback, PRESETS, score } from "@pegbox/core/mastermind";
import { expect, it } from "vitest";
import { createInlineRunner } from "../../../frame/jobRunner.ts";
import { effortJobs } from "./jobs.ts";
import { planRounds } from "./rounds.ts";
import { searchWithEffort } from "./search.ts";

const board = (pegs, colours, repeats = true) => ({ pegs, colours, repeats, digits: false });

function search(order, options, runners = 1) {
  const team = Array.from({ length: runners }, () => createInlineRunner(effortJobs));
  return searchWithEffort(order, team, options);
}

/** Plays every code through the tree, and checks the plan's figures against what happened. */
function replay(rules, plan) {
  const histogram = plan.histogram.map(() => 0);
  for (const code of allCodes(rules)) {
    let node = plan.tree;
    let guesses = 0;
    for (; node.guess !== code; guesses++) {
      node = node.replies[formatFeedback(score(code, node.guess))];
    }
    histogram[guesses]++;
  }
  const total = histogram.reduce((sum, codes, index) => sum + codes * (index + 1), 0);
  expect(plan).toMatchObject({ histogram, total, worst: histogram.length });
  return plan;
}

it.each([
  [board(2, 2), undefined, 8],
  [PRESETS.classic, undefined, 5625],
  [PRESETS.classic, 5, 5626],
])("proves the optimum where the effort allows", async (rules, maxGuesses, total) => {
  const plan = unwrap(await search({ board: rules, effort: 2, maxGuesses }));
  expect(replay(rules, plan)).toMatchObject({ total, lower: total });
});

it("comes close on a larger board, with ever better plans, and the same by any team", async () => {
  const OPTIMUM = 36_721;
  const order = { board: board(5, 6), effort: 3 };
  const plans = [];
  const heard = [];
  const options = { onPlan: (plan) => plans.push(plan), onProgress: (at) => heard.push(at) };
  const plan = replay(order.board, unwrap(await search(order, options)));
  expect(plan.total).toBeGreaterThanOrEqual(OPTIMUM);
  expect(plan.total).toBeLessThan(1.001 * OPTIMUM);
  expect(plan.lower).toBeLessThanOrEqual(OPTIMUM);
  expect(plan.lower).toBeGreaterThan(0.9 * OPTIMUM);

  const totals = plans.map(({ total }) => total);
  expect(replay(order.board, plans[0]).total).toBeGreaterThan(plan.total);
  expect(totals).toEqual(totals.toSorted((a, b) => b - a));
  expect(plans.at(-1)).toEqual(plan);
  expect(heard).toEqual(heard.toSorted((a, b) => a - b));
  expect(heard.at(-1)).toBe(1);
  expect(unwrap(await search(order, {}, 3))).toEqual(plan);
});

it.each([board(8, 3), board(7, 7, false)])(
  "breaks every code of an awkward board",
  async (rules) => {
    const plan = replay(rules, unwrap(await search({ board: rules, effort: 1 })));
    expect(plan.lower).toBeLessThan(plan.total);
  },
);

it("keeps to a limit on guesses, and refuses one that it cannot keep", async () => {
  const order = { board: board(5, 6), effort: 1, maxGuesses: 6 };
  expect(replay(order.board, unwrap(await search(order))).worst).toBe(6);
  const refused = await search({ board: PRESETS.classic, effort: 1, maxGuesses: 4 });
  expect(refused.error.reason).toMatch(/^No strategy exists/);
  expect((await search({ board: board(10, 10), effort: 1 })).error.code).toBe("too-large");
});

it("stops when it is cancelled", async () => {
  const stop = new AbortController();
  const options = { signal: stop.signal, onPlan: () => stop.abort() };
  await expect(search({ board: board(4, 10), effort: 600 }, options)).rejects.toThrow();
});

it.each([0.3, 5, 60, 86_400])("plans rounds that come to %d seconds", (whole) => {
  const rounds = planRounds(whole, 4);
  const sum = rounds.reduce((all, { openings, seconds }) => all + openings * seconds, 0);
  expect(sum).toBeCloseTo(whole);
  expect(rounds.at(-1).openings).toBe(1);
});
