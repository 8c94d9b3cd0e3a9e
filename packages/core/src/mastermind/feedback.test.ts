import { expect, test } from "vitest";
import { allCodes, formatFeedback, PRESETS, palette, score } from "./index.ts";

test.each([
  ["RGYB", "RBGC", "1B2W"],
  ["RGBY", "RRGG", "1B1W"],
  ["RRGG", "GGRR", "0B4W"],
  ["RGBY", "GGGG", "1B0W"],
  ["0123456789", "0123456798", "8B2W"],
])("code %s and guess %s give %s", (code, guess, feedback) => {
  expect(formatFeedback(score(code, guess))).toBe(feedback);
});

test.each(["classic", "original"])(
  "every pair in %s scores as defined",
  { timeout: 60_000 },
  (name) => {
    const codes = allCodes(PRESETS[name]).map((text) => ({
      text,
      pegs: [...text],
      counts: [...palette(PRESETS[name])].map((colour) => text.split(colour).length - 1),
    }));
    const wrong = [];
    for (const code of codes) {
      for (const guess of codes) {
        const black = code.pegs.filter((peg, place) => peg === guess.pegs[place]).length;
        const shared = code.counts.reduce((sum, n, at) => sum + Math.min(n, guess.counts[at]), 0);
        const given = score(code.text, guess.text);
        if (given.black !== black || given.white !== shared - black) wrong.push([code, guess]);
      }
    }
    expect(wrong.slice(0, 3)).toEqual([]);
  },
);
