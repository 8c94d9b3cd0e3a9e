import fc from "fast-check";
import { expect, test } from "vitest";
import { items, listed, plural, printable, quote, thousands, tidy } from "./text.ts";

test("typed text is folded to one form", () => {
  expect(tidy("\uFEFF ＲＧ\u200BＢ１–２\u00A0")).toBe("rgb1-2");
  expect(items(" Red,green ; BLUE—y\r\n")).toEqual(["red", "green", "blue", "y"]);
});

test("quoted text is short, whole and cannot drive a terminal", () => {
  expect(printable("a\u001B[2J\u202Eb")).toBe("a\uFFFD[2J\uFFFDb");
  expect(printable("\u200Fدان\u200E \u2068Can\u2069")).toBe("دان Can");
  fc.assert(
    fc.property(fc.string({ unit: "binary", maxLength: 60, size: "max" }), (text) => {
      expect(quote(text)).not.toMatch(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/u);
      expect(quote(text).length).toBeLessThanOrEqual(27);
    }),
    { seed: 1 },
  );
});

test("counts and lists read as English", () => {
  expect([plural(1, "code"), plural(0, "code"), plural(1680, "guess", "guesses")]).toEqual([
    "1 code",
    "0 codes",
    "1,680 guesses",
  ]);
  expect([999, 10 ** 10].map(thousands)).toEqual(["999", "10,000,000,000"]);
  expect([listed([]), listed([1]), listed([1, 2]), listed([1, 2, 3], "or")]).toEqual([
    "",
    "1",
    "1 and 2",
    "1, 2 or 3",
  ]);
});
