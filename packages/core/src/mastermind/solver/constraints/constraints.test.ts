import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createRandom } from "../../../random.ts";
import { allCodes, codeCount, palette, randomCode } from "../../code.ts";
import { score } from "../../feedback.ts";
import { fits, isWinning, type Row, scoreRow } from "../../row.ts";
import { findCode } from "../findCode.ts";
import { countByPlace, countCodes, fewCodes, Scorer, sampleCodes, searchGuess } from "./index.ts";

const SLOW = { timeout: 120_000 };
const LARGEST = { pegs: 10, colours: 10, repeats: true, digits: false };

const boards = fc
  .record({
    pegs: fc.integer({ min: 2, max: 10 }),
    colours: fc.integer({ min: 2, max: 10 }),
    repeats: fc.boolean(),
    digits: fc.boolean(),
  })
  .filter((board) => codeCount(board) > 0);

/** Rows for one code, of which about one in six is answered for another code. */
function history(board, seed, length) {
  const random = createRandom(seed);
  const code = randomCode(board, random);
  return Array.from({ length }, () =>
    scoreRow(random.below(6) === 0 ? randomCode(board, random) : code, randomCode(board, random)),
  );
}

test("finding, counting and listing agree with trying every code", SLOW, () => {
  const small = boards.filter((board) => codeCount(board) <= 20_000);
  fc.assert(
    fc.property(small, fc.string(), fc.nat(7), (board, seed, length) => {
      const rows = history(board, seed, length);
      const codes = allCodes(board).filter((code) => fits(code, rows));
      expect(codes.length === 0 ? [undefined] : codes).toContain(findCode(board, rows));
      expect(countCodes(board, rows)).toBe(codes.length);
      expect(fewCodes(board, rows, codes.length)).toEqual(codes);
      if (codes.length > 0) expect(fewCodes(board, rows, codes.length - 1)).toBeNull();
      expect(countByPlace(board, rows)).toEqual(
        Array.from({ length: board.pegs }, (_, place) =>
          [...palette(board)].map((colour) => codes.filter((c) => c[place] === colour).length),
        ),
      );
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("the scorer agrees with the rules on every board", () => {
  fc.assert(
    fc.property(boards, fc.string(), (board, seed) => {
      const random = createRandom(seed);
      const codes = [randomCode(board, random), randomCode(board, random)];
      const scorer = new Scorer(board, codes);
      expect(scorer.feedbackOf(scorer.reply(0, 1))).toEqual(score(codes[0], codes[1]));
      expect(scorer.reply(1, 1)).toBe(scorer.win);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("samples are even, and empty when nothing fits", () => {
  const board = { pegs: 4, colours: 6, repeats: true, digits: false };
  const rows = [scoreRow("RGBY", "RRGG"), scoreRow("RGBY", "BYPP")];
  const codes = allCodes(board).filter((code) => fits(code, rows));
  const sample = sampleCodes(board, rows, createRandom("even"), codes.length * 400);
  expect(new Set(sample)).toEqual(new Set(codes));
  for (const code of codes) {
    expect(Math.abs(sample.filter((drawn) => drawn === code).length - 400)).toBeLessThan(80);
  }
  const clash = [...rows, scoreRow("WWWW", "RRGG")];
  expect(sampleCodes(board, clash, createRandom("none"), 5)).toEqual([]);
  expect(searchGuess(board, clash, createRandom("none"))).toBeUndefined();
});

describe("ten pegs and ten colours", SLOW, () => {
  test("counts match known figures", () => {
    const row = (guess, black, white) => [{ guess, feedback: { black, white } }];
    expect(countCodes(LARGEST, [])).toBe(10 ** 10);
    expect(countCodes(LARGEST, row("RRRRRRRRRR", 3, 0))).toBe(120 * 9 ** 7);
    // The derangements of ten things.
    expect(countCodes(LARGEST, row("RGBYPWCMOT", 0, 10))).toBe(1_334_961);
    expect(countCodes({ ...LARGEST, repeats: false }, row("RGBYPWCMOT", 0, 10))).toBe(1_334_961);
  });

  test("the answers to one more guess share out the codes that fit", () => {
    const rows = ["RRGGBBYYPP", "WCMOTRGBYP", "TTOOMMCCWR"].map((g) => scoreRow("GTRRWCBOPM", g));
    let total = 0;
    for (let black = 0; black <= 10; black++) {
      for (let white = 0; black + white <= 10; white++) {
        total += countCodes(LARGEST, [
          ...rows,
          { guess: "MRTGGBWOYC", feedback: { black, white } },
        ]);
      }
    }
    expect(total).toBe(countCodes(LARGEST, rows));
  });

  test.each([true, false])("searching breaks a code (repeats: %s)", (repeats) => {
    const board = { ...LARGEST, repeats };
    const random = createRandom("search");
    const code = randomCode(board, random);
    const rows: Row[] = [];
    while (!rows.some(isWinning)) {
      const guess = searchGuess(board, rows, random)!;
      expect(fits(guess, rows)).toBe(true);
      rows.push(scoreRow(code, guess));
    }
    expect(rows.length).toBeLessThanOrEqual(14);
  });

  test("honest rows always have a code", () => {
    const random = createRandom("honest");
    for (const length of [1, 3, 6, 9, 14, 30, 99]) {
      const code = randomCode(LARGEST, random);
      const rows = Array.from({ length }, () => scoreRow(code, randomCode(LARGEST, random)));
      expect(fits(findCode(LARGEST, rows)!, rows)).toBe(true);
    }
  });

  test("one changed peg cannot earn two more black pegs", () => {
    const rows = [
      { guess: "RGBYPWCMOT", feedback: { black: 2, white: 4 } },
      { guess: "RGBYPWCMOO", feedback: { black: 4, white: 2 } },
    ];
    expect(findCode(LARGEST, rows)).toBeUndefined();
  });
});
