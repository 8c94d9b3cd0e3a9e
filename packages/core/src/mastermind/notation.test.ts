import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createRandom, ok } from "../index.ts";
import {
  allCodes,
  codeCount,
  colourName,
  formatFeedback,
  LIMITS,
  makeRules,
  mastermind,
  PRESET_NAMES,
  PRESETS,
  palette,
  parseCode,
  parseFeedback,
  parseRow,
  presetOf,
  randomCode,
  scoreRow,
} from "./index.ts";

const RUNS = { seed: 1, numRuns: 500 };
const { original } = PRESETS;

const range = ({ least, most }) => fc.integer({ min: least, max: most });
const anyRules = fc
  .record({
    pegs: range(LIMITS.pegs),
    colours: range(LIMITS.colours),
    repeats: fc.boolean(),
    digits: fc.boolean(),
    turns: range(LIMITS.turns),
    games: fc.constantFrom(1, 2, 100),
  })
  .filter((rules) => codeCount(rules) > 0);
const anyRow = fc.tuple(anyRules, fc.string()).map(([board, seed]) => {
  const random = createRandom(seed);
  return { board, ...scoreRow(randomCode(board, random), randomCode(board, random)) };
});
const anyText = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.string({ unit: fc.constantFrom(..."RGBYbw0123 ,-=\n", "red", "black", "and") }),
);

function expectReason({ error }) {
  expect(error.reason).toMatch(/^\P{Cc}{10,200}$/u);
}

describe("codes", () => {
  test("the presets have their known numbers of codes", () => {
    const sizes = [1680, 1296, 32_768, 5040];
    expect(PRESET_NAMES.map((name) => codeCount(PRESETS[name]))).toEqual(sizes);
    expect(PRESET_NAMES.map((name) => new Set(allCodes(PRESETS[name])).size)).toEqual(sizes);
  });

  test("read the same however they are typed", () => {
    const spellings = fc.constantFrom(
      (peg) => peg,
      (peg) => peg.toLowerCase(),
      (peg) => String.fromCharCode(peg.charCodeAt(0) + 0xfee0),
    );
    const gaps = fc.constantFrom("", " ", ", ", "-", "\t", "\u00A0");
    fc.assert(
      fc.property(anyRow, spellings, gaps, ({ board, guess }, spell, gap) => {
        expect(parseCode(board, ` ${[...guess].map(spell).join(gap)}\r\n`)).toEqual(ok(guess));
        expect(parseCode(board, [...guess].map(colourName).join(gap))).toEqual(ok(guess));
      }),
      RUNS,
    );
    expect(parseCode(original, "1248")).toEqual(ok("RGYM"));
  });

  test.each([
    ["RGB", "A code has 4 pegs, and that has 3."],
    ["RGBR", "Red is there twice, and these rules allow no repeats."],
    ["RGBO", '"O" in "RGBO" is not a colour on this board. Choose from R G B Y P W C M.'],
  ])("%s is refused with its cause", (text, reason) => {
    expect(parseCode(original, text).error.reason).toBe(reason);
  });

  test("any text is a code of the board or is refused with a reason", () => {
    fc.assert(
      fc.property(anyRules, anyText, (board, text) => {
        const code = parseCode(board, text);
        if (!code.ok) return expectReason(code);
        expect(code.value).toMatch(new RegExp(`^[${palette(board)}]{${board.pegs}}$`));
        if (!board.repeats) expect(new Set(code.value).size).toBe(board.pegs);
      }),
      RUNS,
    );
  });
});

describe("feedback and rows", () => {
  test("read the same however they are typed", () => {
    fc.assert(
      fc.property(anyRow, ({ board, guess, feedback }) => {
        const { black, white } = feedback;
        for (const text of [
          formatFeedback(feedback),
          `${white}w ${black}b`,
          `${black},${white}`,
          ` ${black} ${white}\r\n`,
          `${black} black and ${white} white`,
          `${black} Bulls, ${white} Cows`,
          "B".repeat(black) + "w".repeat(white) || "none",
        ]) {
          expect(parseFeedback(board, text)).toEqual(ok(feedback));
          expect(parseRow(board, `${guess} = ${text}`)).toEqual(ok({ guess, feedback }));
        }
      }),
      RUNS,
    );
  });

  test.each([
    ["3B1W", "impossible-feedback"],
    ["2B3W", "impossible-feedback"],
    ["12", "unreadable-feedback"],
    ["1B2B", "unreadable-feedback"],
    ["", "unreadable-feedback"],
  ])("%j is refused as %s", (text, code) => {
    expect(parseFeedback(original, text).error.code).toBe(code);
  });

  test("any text is within the board's bounds or is refused with a reason", () => {
    fc.assert(
      fc.property(anyText, (text) => {
        const feedback = parseFeedback(original, text);
        if (!feedback.ok) expectReason(feedback);
        else expect(feedback.value.black + feedback.value.white).toBeLessThanOrEqual(4);
        for (const row of [parseRow(original, text), parseRow(original, `RGBY=${text}`)]) {
          if (!row.ok) expectReason(row);
          else expect(allCodes(original)).toContain(row.value.guess);
        }
      }),
      RUNS,
    );
  });
});

describe("rules", () => {
  const read = mastermind.read.rules;

  test("come from a preset, with changes", () => {
    expect(makeRules()).toEqual(ok(original));
    expect(read(" Bulls and Cows")).toEqual(ok(PRESETS["bulls-and-cows"]));
    expect(read({ preset: "classic", pegs: 5 })).toEqual(ok({ ...PRESETS.classic, pegs: 5 }));
    expect(presetOf({ ...original, games: 4 })).toBe("original");
    expect(presetOf({ ...original, turns: 4 })).toBeUndefined();
  });

  test.each([
    [{ preset: "grand" }, "unknown-rules"],
    [{ pegs: 2.5 }, "out-of-range"],
    [{ turns: 100 }, "out-of-range"],
    [{ pegs: 9 }, "too-few-colours"],
    [{ games: 3 }, "odd-match"],
    [{ pegs: "4" }, "malformed"],
  ])("%j is refused as %s", (choice, code) => {
    expect(read(choice).error.code).toBe(code);
  });

  test("any data is a playable board or is refused with a reason", () => {
    const field = fc.constantFrom("preset", ...Object.keys(original));
    const value = fc.oneof(fc.integer({ min: -1, max: 12 }), fc.jsonValue());
    fc.assert(
      fc.property(anyRules, fc.oneof(fc.dictionary(field, value), value), (rules, data) => {
        expect(read(rules)).toEqual(ok(rules));
        const made = read(data);
        if (!made.ok) return expectReason(made);
        expect(codeCount(made.value)).toBeGreaterThan(1);
        expect(read(made.value)).toEqual(made);
      }),
      RUNS,
    );
  });
});

test("any data is a move with no other fields, or is refused with a reason", () => {
  const fields = {
    set: ["code"],
    show: ["code"],
    guess: ["code"],
    keep: [],
    resign: [],
    answer: ["feedback"],
    mend: ["row", "feedback"],
  };
  const near = fc.record({
    type: fc.constantFrom(...Object.keys(fields)),
    code: fc.oneof(anyText, fc.jsonValue()),
    feedback: fc.oneof(anyText, fc.jsonValue()),
    row: fc.oneof(fc.integer(), fc.jsonValue()),
  });
  fc.assert(
    fc.property(fc.oneof(near, fc.jsonValue()), (data) => {
      const move = mastermind.read.move(data);
      if (!move.ok) return expectReason(move);
      const kept = ["type", ...fields[data.type]].map((field) => [field, data[field]]);
      expect(move.value).toEqual(Object.fromEntries(kept));
    }),
    RUNS,
  );
});
