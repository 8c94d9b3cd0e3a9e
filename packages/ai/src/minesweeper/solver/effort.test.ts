import { deriveSeed, unwrap } from "@pegbox/core";
import { makeRules, seededGround } from "@pegbox/core/minesweeper";
import { CENSUS_WORK, prove, sheetOf, UNKNOWN } from "@pegbox/core/minesweeper/solver";
import { expect, test } from "vitest";
import { clears, playGames } from "../trial.ts";
import { chooseWithForesight } from "./effort.ts";
import { foresee } from "./foresight.ts";
import { chooseGuess } from "./guess.ts";

const EXPERT = unwrap(makeRules({ level: "expert", firstClick: "safe" }));

function foreseeCell(rows, mines, cell, work = CENSUS_WORK) {
  const sheet = sheetOf({ rows, mines });
  return foresee(sheet, prove(sheet, { left: CENSUS_WORK }), sheet.spotOf(cell), { left: work });
}

test("a guess leaves the player stuck as often as its number frees nothing", () => {
  // The corner shows 0 if all five mines lie among the 21 cells beyond its neighbours.
  const opens = (19 * 18 * 17) / (24 * 23 * 22);
  const { soon } = foreseeCell(Array(5).fill("....."), 5, [0, 0]);
  expect(soon.stuck).toBeCloseTo(1 - opens, 9);
});

test("looking ahead gives up past its work limit", () => {
  expect(foreseeCell(Array(5).fill("....."), 5, [0, 0], 100)).toBeNull();
});

test("a high effort sometimes guesses otherwise, and leaves the sheet as it found it", () => {
  let [guesses, others] = [0, 0];
  for (let game = 0; game < 60; game++) {
    const ground = seededGround(EXPERT, deriveSeed("effort", "game", game), [0, 0]);
    clears(EXPERT, ground, [0, 0], (sheet, census) => {
      const before = sheet.state.join();
      const guess = chooseWithForesight(sheet, census);
      expect(sheet.state.join()).toBe(before);
      expect(sheet.state[guess.spot]).toBe(UNKNOWN);
      guesses++;
      if (guess.spot !== chooseGuess(sheet, census).spot) others++;
      return guess;
    });
  }
  expect(others).toBeGreaterThan(0);
  expect(others).toBeLessThan(guesses / 2);
});

test("a high effort plays every kind of board, and wins all that leave nothing to luck", () => {
  const wins = (options) => unwrap(playGames(unwrap(makeRules(options)), "a", 0, 20, "high")).wins;
  expect(wins({ level: "intermediate", strict: true })).toBe(20);
  expect(wins({ level: "intermediate", noGuess: true })).toBe(20);
  expect(wins({ width: 2, height: 40, mines: 2 })).toBeGreaterThan(0);
});
