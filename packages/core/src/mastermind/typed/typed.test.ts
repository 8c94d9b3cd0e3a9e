import fc from "fast-check";
import { expect, test } from "vitest";
import { ok } from "../../index.ts";
import { PRESETS, parseCode, parseFeedback, parseRow, parseRows } from "../index.ts";
import { NEW_ROUND, playRound } from "../round.ts";

const { original } = PRESETS;

test("feedback reads the same in every notation", () => {
  const answers = fc.tuple(fc.nat(2), fc.nat(2)).filter(([black, white]) => black + white > 0);
  fc.assert(
    fc.property(answers, ([black, white]) => {
      const pegs = (b, w) => b.repeat(black) + w.repeat(white);
      for (const text of [
        `${black}A${white}B`,
        `${black}B${white}C`,
        `B${black}c${white}`,
        `+${black} -${white}`,
        `(${black}, ${white})`,
        `${black} SİYAH, ${white} beyaz`,
        `${black}Ａ${white}Ｂ`,
        JSON.stringify({ black, white }),
        pegs("b", "c"),
        pegs("X", "O").padEnd(4, "-"),
        pegs("⚫️", "⚪️"),
        pegs("● ", "○ "),
        pegs("+", "-").replace(/^-$/, "-1"),
      ]) {
        expect(parseFeedback(original, text), text).toEqual(ok({ black, white }));
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});

test.each([
  "[red, green, blue, yellow]",
  "['R', 'G', 'B', 'Y']",
  "“RGBY”",
  "（１，２，３，４）",
  "[1 2 3 4]",
  "KIRMIZI YEŞİL MAVİ SARI",
  "bir iki üç dört",
])("%j is RGBY", (text) => {
  expect(parseCode(original, text)).toEqual(ok("RGBY"));
  expect(parseRow(original, `${text} xoo`).value.guess).toBe("RGBY");
});

test.each([
  ["green purple red blue", "purple"],
  ["purple", "purple"],
  ["gray", "gray"],
  ["mavi sarı turuncu mor", "turuncu"],
  ["mavi gümüş sarı mor", "gümüş"],
])("in %j the unknown colour is %j", (text, word) => {
  expect(parseCode(original, text).error.reason).toMatch(`"${word}" is not a colour`);
});

test("a form with two readings is refused with both", () => {
  expect(parseFeedback(original, "----").error.reason).toMatch("0B0W or 0B4W");
  expect(parseRows(original, ["RGBY=1A2B", "RGYB=2B"]).error.reason).toMatch(
    /^Row 2.*2A0B or 0A2B/,
  );
});

test("a move takes none of the other programs' notations", () => {
  const round = { ...NEW_ROUND, kept: true, pending: "RGBY" };
  const play = (move) => playRound(original, round, move).ok;
  expect(play({ type: "answer", feedback: "1b 2w" })).toBe(true);
  expect(play({ type: "answer", feedback: "1A2B" })).toBe(false);
  expect(play({ type: "guess", code: "[R, G, B, Y]" })).toBe(false);
});
