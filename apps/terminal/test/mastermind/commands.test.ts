import { allCodes, formatFeedback, PRESETS, score } from "@pegbox/core/mastermind";
import { expect, test } from "vitest";
import { converse, pegbox, pegboxJson } from "../support/pegbox.ts";

test.each([
  [["RGYB", "RBGC"]],
  [["r-g-y-b", "red, blue, green, cyan"]],
  ["r g y b red blue green cyan".split(" ")],
  [["RGYB RBGC"]],
])("score reads %j", (words) => {
  expect(pegbox(["mastermind", "score", ...words]).stdout).toBe("1B2W\n");
});

test("flags work before and after the command", () => {
  for (const args of [
    "--json mastermind --rules Classic score RGBY RRGG",
    "mastermind score RGBY RRGG --repeats --colors 4 --json",
  ]) {
    expect(pegbox(args).stdout).toBe('{"black":1,"white":1}\n');
  }
});

test.each([
  ["score RGYB", "a code and one guess"],
  ["score RGY RBGC", "that has 3"],
  ["score RGYB RRGG", "Red is there twice"],
  ["score RGYB RGYX", '"X"'],
  ["score RGYB RBGC --pegs 11", "from 2 to 10"],
  ["score RGYB RBGC --pegs four", "whole number"],
  ["hint RGBY=3B1W", "impossible"],
  ["hint RGBY", "GUESS=FEEDBACK"],
  ["hint RGBY=0B0W PWCM=0B0W", "contradict"],
  ["hint RGBY=1B0W --turns 1", "No turn is left"],
  ["hint --strategy clever", "Choose best"],
  ["review RGYB RGYB RBGC", "Guess 1 broke the code"],
  ["strategy --strategy optimal --pegs 10 --colours 10", "Try"],
  ["--games 3", "even number"],
])("%s is refused", (args, cause) => {
  const { status, stdout, stderr } = pegbox(`mastermind ${args}`);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(cause);
});

test("hint counts the codes left, however the shell splits the rows", () => {
  const remaining = allCodes(PRESETS.original).filter(
    (code) =>
      `${formatFeedback(score(code, "RGBY"))}${formatFeedback(score(code, "BWGC"))}` === "1B2W0B2W",
  ).length;
  for (const rows of [
    "RGBY=1B2W BWGC=2W",
    "rgby = 1b 2w b w g c = 0,2",
    "R G B Y=B W W B W G C=W W",
  ]) {
    expect(pegboxJson(`mastermind hint ${rows}`)).toEqual({
      guess: expect.stringMatching(/^[A-Z]{4}$/),
      optimal: expect.any(Boolean),
      remaining,
      probe: expect.any(Boolean),
      solved: false,
    });
  }
});

test("with one turn left, hint gives a code that could win", () => {
  const { guess } = pegboxJson("mastermind hint RGBY=3B0W --turns 2");
  expect(score(guess, "RGBY")).toEqual({ black: 3, white: 0 });
});

test("hint says when the code is broken already, on the last turn too", () => {
  expect(pegbox("mastermind hint BYCM=4B --turns 1").stdout).toBe(
    "The code is broken: it is BYCM. There is nothing left to guess.\n",
  );
  expect(pegboxJson("mastermind hint BYCM=4B")).toEqual({
    guess: "BYCM",
    remaining: 1,
    optimal: true,
    probe: false,
    solved: true,
  });
});

test("hint says when its guess is a probe", () => {
  const { guess, probe } = pegboxJson("mastermind hint RGBY=3B0W");
  expect([probe, formatFeedback(score(guess, "RGBY"))]).toEqual([
    true,
    expect.not.stringMatching("3B0W"),
  ]);
  expect(pegbox("mastermind hint RGBY=3B0W").stdout).toContain("It is a probe");
  expect(pegbox("mastermind hint").stdout).not.toContain("probe");
});

test("break scores honestly, ends on the code, and repeats under a seed", () => {
  const args = "mastermind break MCWP --strategy random --seed a";
  const { rows } = pegboxJson(args);
  for (const row of rows) expect(row.feedback).toBe(formatFeedback(score("MCWP", row.guess)));
  expect(rows.at(-1).guess).toBe("MCWP");
  expect(pegboxJson(args).rows).toEqual(rows);
});

test("review grades each guess", () => {
  const { rows } = pegboxJson("mastermind review RGYB RGBY RGBY RGYB");
  expect(rows).toMatchObject([
    { guess: "RGBY", feedback: "2B2W", remaining: 6 },
    { guess: "RGBY", feedback: "2B2W", remaining: 6, cost: expect.closeTo(1) },
    { guess: "RGYB", feedback: "4B0W", remaining: 1 },
  ]);
});

test("strategy computes Knuth's total, and charts it", () => {
  const args = "mastermind strategy --rules classic --strategy minimax";
  expect(pegboxJson(args)).toMatchObject({ total: 5801, worst: 5, tree: { guess: "RRGG" } });
  expect(pegbox(args).stdout).toMatch(/5 +694 .*█/);
});

test("--batch answers each line at once, and goes on after a bad one", async () => {
  const run = converse("mastermind score --batch");
  run.say('\uFEFF{"code":"RGYB","guess":"RBGC"}\r');
  await run.hear(/^{"black":1,"white":2}\n/);
  for (const bad of ["{", '{"code":"RGYB"}', '{"code":"RGYB","guess":"RRRR"}']) {
    run.say(bad);
    await run.hear(/^{"error":".+"}\n/);
  }
  run.child.stdin.end();
  expect(await run.exited).toBe(0);
  const input = '{"rows":[{"guess":"RGBY","feedback":"2B2W"}]}\n';
  expect(JSON.parse(pegbox("mastermind hint --batch", { input }).stdout).remaining).toBe(6);
});
