import { createRandom, unwrap } from "@pegbox/core";
import {
  makeRules,
  PRESETS,
  parseCode,
  randomCode,
  score,
  scoreRow,
} from "@pegbox/core/mastermind";
import { expect, test } from "vitest";
import { patternOf } from "./equilibrium/solver/patterns.ts";
import { botMove } from "./index.ts";
import { drawRelabelling } from "./solver/relabelling.ts";

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const mean = (values) => values.reduce((a, b) => a + b, 0) / values.length;

function move(rules, round, bot, seed) {
  return botMove({ view: { rules, round }, bot, seed: String(seed), past: [] }).code;
}

function guessesTaken(rules, code, seed, { breaker = "best", opening = [] } = {}) {
  const rows = opening.map((guess) => scoreRow(code, guess));
  while (rows.at(-1)?.guess !== code) {
    const guess = move(rules, { phase: "guess", rows }, { breaker }, `${seed} ${rows.length}`);
    rows.push(scoreRow(code, guess));
  }
  return rows.length;
}

const set = (rules, seed) => move(rules, { phase: "set" }, { setter: "perfect" }, seed);

test.each([PRESETS.classic, PRESETS["bulls-and-cows"], { pegs: 10, colours: 10, repeats: true }])(
  "a relabelling keeps every score, and can be undone",
  (board) => {
    const random = createRandom("relabel");
    for (let rows = 0; rows < 20; rows++) {
      const [code, guess, ...guesses] = times(2 + (rows % 4), () => randomCode(board, random));
      const { apply, undo } = drawRelabelling(board, guesses, random);
      expect(score(apply(code), apply(guess))).toEqual(score(code, guess));
      expect(undo(apply(code))).toBe(code);
    }
  },
);

test.each(["RRGB", "WWWY"])("%s costs the classic breaker its value", (code) => {
  const guesses = times(300, (seed) => guessesTaken(PRESETS.classic, code, seed));
  // Four standard errors.
  expect(Math.abs(mean(guesses) - 5600 / 1290)).toBeLessThan(0.16);
});

test.each(["best", "optimal"])("%s has no weak spot on a board without a book", (breaker) => {
  const rules = unwrap(makeRules({ pegs: 2, colours: 5 }));
  const means = ["RG", "PY"].map((code) =>
    mean(times(40, (seed) => guessesTaken(rules, code, seed, { breaker }))),
  );
  expect(Math.max(...means) - Math.min(...means)).toBeLessThan(0.6);
});

test("the breaker plays on from guesses that are not in its book, in digits too", () => {
  const opening = ["RGBY", "RRRR"];
  expect(guessesTaken(PRESETS.classic, "WPPG", 1, { opening })).toBeLessThanOrEqual(6);
  expect(guessesTaken({ ...PRESETS.classic, digits: true }, "5441", 1)).toBeLessThanOrEqual(6);
});

test("the perfect setter picks evenly among the classic codes of more than one colour", () => {
  const patterns = times(150, (seed) => patternOf(set(PRESETS.classic, seed)));
  expect(new Set(patterns)).toEqual(new Set(["AAAB", "AABB", "AABC", "ABCD"]));
  expect(Math.abs(mean(patterns.map((name) => name === "AABC")) - 720 / 1290)).toBeLessThan(0.15);
});

test.each([
  { preset: "original" },
  { preset: "super" },
  { preset: "classic", digits: true },
  { pegs: 2, colours: 2, repeats: true },
  { pegs: 6, colours: 2, repeats: true },
  { pegs: 10, colours: 10, repeats: true },
])("the perfect setter has a code for %j", (choice) => {
  const rules = unwrap(makeRules(choice));
  expect(parseCode(rules, set(rules, 1)).ok).toBe(true);
});
