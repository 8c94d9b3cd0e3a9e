import { describe, expect, it } from "vitest";
import { createRandom } from "../../random.ts";
import { unwrap } from "../../result.ts";
import { allCodes, codeCount, randomCode } from "../code.ts";
import { STRATEGIES } from "../move.ts";
import { fits, isWinning, scoreRow } from "../row.ts";
import { PRESETS } from "../rules.ts";
import { parseRow } from "../typed/row.ts";
import { checkStrategy, chooseGuess, gradeGuess, playGuess, possibleCodes } from "./index.ts";
import { canList, longSearchWarning } from "./reach.ts";
import { boardOf, bruteForce, partsOf, plainOneStep, SLOW } from "./test/plain.ts";

const advise = (board, rows, turnsLeft, strategy = "best") =>
  unwrap(chooseGuess({ board, rows, turnsLeft }, strategy, createRandom("advice")));

/** Positions reached by random guesses, each with at most `most` codes left and at least three. */
function* positions(board, most, count) {
  const random = createRandom(JSON.stringify(board));
  const all = allCodes(board);
  for (let made = 0; made < count; ) {
    const secret = random.pick(all);
    const rows = [];
    let codes = all;
    while (codes.length > most) {
      rows.push(scoreRow(secret, random.pick(all)));
      codes = codes.filter((code) => fits(code, rows.slice(-1)));
    }
    if (codes.length < 3) continue;
    made++;
    yield { rows, codes, someGuess: random.pick(all) };
  }
}

function play(board, secret, turns, strategy) {
  const rows = [];
  while (rows.length < turns && !rows.some(isWinning)) {
    rows.push(scoreRow(secret, advise(board, rows, turns - rows.length, strategy).guess));
  }
  return rows;
}

describe("in the middle of a game", SLOW, () => {
  it.each([
    ["2x8", 16, 10],
    ["3x5", 20, 10],
    ["4x4", 14, 6],
    ["7x2", 12, 4],
    ["10x2", 6, 3],
    ["3x6 no repeats", 14, 6],
    ["5x5 no repeats", 14, 6],
    ["4x6", 8, 3],
  ])("best, optimal and grades match brute force on %s", (name, most, count) => {
    const board = boardOf(name);
    const { least, after } = bruteForce(board);
    for (const { rows, codes, someGuess } of positions(board, most, count)) {
      for (const turnsLeft of [2, 3, 4, Infinity]) {
        const advice = advise(board, rows, turnsLeft);
        expect(advise(board, rows, turnsLeft, "optimal")).toEqual(advice);
        expect(advice.remaining).toBe(codes.length);
        const sure = least(codes, turnsLeft) < Infinity;
        if (sure || turnsLeft > 2) {
          const limit = sure ? turnsLeft : Infinity;
          expect(after(codes, advice.guess, limit)).toBe(least(codes, limit));
          expect(advice.optimal).toBe(true);
        } else {
          const most = Math.max(...allCodes(board).map((guess) => partsOf(codes, guess).length));
          expect(partsOf(codes, advice.guess)).toHaveLength(most);
        }
      }
      expect(codes).toContain(advise(board, rows, 1).guess);

      const grade = gradeGuess({ board, rows, turnsLeft: 9 }, someGuess);
      expect(grade.expected).toBe(after(codes, someGuess) / codes.length);
      expect(grade.bestExpected).toBe(least(codes) / codes.length);
      expect(after(codes, grade.best)).toBe(least(codes));
    }
  });

  it.each(["5x6", "6x7 no repeats", "8x3"])("one-step strategies choose plainly on %s", (name) => {
    const board = boardOf(name);
    for (const { rows, codes } of positions(board, 40, 2)) {
      for (const strategy of ["minimax", "expected-size", "entropy", "most-parts"]) {
        const plain = plainOneStep(strategy, codes, allCodes(board));
        expect(advise(board, rows, 9, strategy).guess).toBe(plain);
      }
      expect(possibleCodes(board, rows)).toEqual(codes);
      expect(codes).toContain(advise(board, rows, 9, "random").guess);
    }
  });
});

describe("best", SLOW, () => {
  it.each(["original", "classic"])("is optimal in %s after any opening, in any turns", (name) => {
    const board = PRESETS[name];
    for (let turnsLeft = 3; turnsLeft <= 10; turnsLeft++) {
      expect(advise(board, [], turnsLeft)).toMatchObject({ optimal: true });
    }
    const openings = board.repeats ? ["RRRR", "RRRG", "RRGG", "RRGB", "RGBY"] : ["RGBY"];
    for (const opening of openings) {
      expect(gradeGuess({ board, rows: [], turnsLeft: 10 }, opening)).not.toBeNull();
      for (const [code] of partsOf(allCodes(board), opening)) {
        const rows = [scoreRow(code, opening)];
        for (const turnsLeft of [3, 4, 9])
          expect(advise(board, rows, turnsLeft).optimal).toBe(true);
        expect(gradeGuess({ board, rows, turnsLeft: 9 }, opening)).not.toBeNull();
      }
    }
  });

  it("takes a sure win over a better average", () => {
    // In classic the least total needs a sixth guess, so somewhere five turns must change a guess.
    const board = PRESETS.classic;
    const opening = advise(board, [], 5).guess;
    const costs = [];
    const walk = (rows, codes, guess) => {
      for (const part of partsOf(codes, guess).filter(([code]) => code !== guess)) {
        const next = [...rows, scoreRow(part[0], guess)];
        expect(next.length).toBeLessThan(5);
        const position = { board, rows: next, turnsLeft: 5 - next.length };
        const advice = advise(board, next, position.turnsLeft);
        const { expected, bestExpected } = gradeGuess(position, advice.guess);
        costs.push(expected - bestExpected);
        walk(next, part, advice.guess);
      }
    };
    walk([], allCodes(board), opening);
    expect(Math.max(...costs)).toBeGreaterThan(0);
  });

  it.each(["5x8", "6x8", "8x8 no repeats", "7x10"])("breaks a code of %s", (name) => {
    const board = boardOf(name);
    const rows = play(board, randomCode(board, createRandom(name)), 20, "best");
    expect(isWinning(rows.at(-1))).toBe(true);
  });

  it("says when a guess is not proved optimal, and repeats itself", () => {
    const rows = [scoreRow("RGBYP", "RRGGB")];
    const advice = advise(PRESETS.super, rows, 11);
    expect(advice.optimal).toBe(false);
    expect(advise(PRESETS.super, rows, 11)).toEqual(advice);
    expect(gradeGuess({ board: PRESETS.super, rows, turnsLeft: 11 }, advice.guess)).toBeNull();
  });
});

describe("best in play", SLOW, () => {
  const played = (board, rows, turnsLeft) =>
    unwrap(playGuess({ board, rows, turnsLeft }, "best", createRandom("advice")));

  it.each(["original", "classic"])("is as exact as a hint in %s", (name) => {
    const board = PRESETS[name];
    for (const { rows } of [{ rows: [] }, ...positions(board, 700, 6)]) {
      for (const turnsLeft of [2, 4, 9]) {
        expect(played(board, rows, turnsLeft)).toEqual(advise(board, rows, turnsLeft));
      }
    }
  });

  it("looks ahead in super, and finds the better opening", () => {
    expect(played(PRESETS.super, [], 12)).toMatchObject({ guess: "RRGGB", optimal: false });
  });
});

it("warns of an exact search only where it is not known to end soon", () => {
  const warning = (name, facts, strategy = "optimal") =>
    longSearchWarning(boardOf(name), strategy, facts)?.code;
  expect(warning("5x8", { remaining: 2500 })).toMatch(/searchMayBeLong/);
  expect(warning("4x10", { maxGuesses: 7 })).toMatch(/searchMayBeLong/);
  expect(warning("5x8", { remaining: 300 })).toBeUndefined();
  expect(warning("5x8", { remaining: 2500 }, "best")).toBeUndefined();
  expect(warning("4x10", {})).toBeUndefined();
  expect(warning("4x6", { maxGuesses: 5 })).toBeUndefined();
});

describe("chooseGuess", SLOW, () => {
  const rowsOf = (board, ...texts) => texts.map((text) => unwrap(parseRow(board, text)));
  const refusal = (board, rows, strategy) =>
    chooseGuess({ board, rows, turnsLeft: 9 }, strategy, createRandom("")).error;

  it.each(STRATEGIES)("refuses a contradiction, and names a broken code, as %s", (strategy) => {
    const board = PRESETS.classic;
    expect(refusal(board, rowsOf(board, "RRRR=1B", "RRRR=2B"), strategy).code).toBe(
      "contradiction",
    );
    expect(refusal(board, rowsOf(board, "RRRR=4B", "RRRG=2B"), strategy).code).toBe(
      "contradiction",
    );
    expect(advise(board, rowsOf(board, "RRRR=1B", "RGBY=4B"), 8, strategy)).toEqual({
      guess: "RGBY",
      remaining: 1,
      optimal: true,
    });
  });

  it("refuses what it could never finish, but solves the end of a large game", () => {
    expect(checkStrategy(PRESETS.super, "optimal").error.code).toBe("too-large");
    expect(refusal(PRESETS.super, [], "optimal").code).toBe("too-large");
    expect(refusal(boardOf("10x10"), [], "entropy").reason).toContain("Try the strategy best");
    const [{ rows }] = positions(PRESETS.super, 60, 1);
    expect(advise(PRESETS.super, rows, 9, "optimal").optimal).toBe(true);
  });

  it("lists only boards whose codes fit the kernel's 64 bits", () => {
    for (let pegs = 2; pegs <= 10; pegs++) {
      for (let colours = 2; colours <= 10; colours++) {
        for (const repeats of colours < pegs ? [true] : [true, false]) {
          const board = { pegs, colours, repeats, digits: false };
          if (!canList(board)) continue;
          expect(pegs * colours).toBeLessThanOrEqual(64);
          expect(advise(board, [], 9, "random").remaining).toBe(codeCount(board));
        }
      }
    }
  });
});
