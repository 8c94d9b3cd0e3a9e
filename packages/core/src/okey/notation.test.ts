import fc from "fast-check";
import { expect, test } from "vitest";
import { unwrap } from "../index.ts";
import { checkRack, formatTiles, nameOf, okeyOf, parseTile, parseTiles, TILES } from "./index.ts";

const tiles = (text) => unwrap(parseTiles(text));

test.each([
  "r5 k7 f",
  "R5,K7,F",
  "red 5, Black7, false joker",
  "RED-5-black-7-f",
  "\uFEFF Ｒ５ – K07\u00A0F\r\n",
  "R5K7F",
  "5 red, 7k, fake okey",
  "kırmızı 5 siyah 7 sahte okey",
])("%j is read as it was meant", (text) => {
  expect(tiles(text)).toEqual(["R5", "K7", "F"]);
});

test("any tiles come back, however each is spelt and parted", () => {
  const spelling = fc.constantFrom(
    (tile) => tile,
    (tile) => tile.toLowerCase(),
    nameOf,
    (tile) => nameOf(tile).toUpperCase().replace(" ", ""),
  );
  const gap = fc.constantFrom(" ", ",", ", ", "-", " - ", "\t", "\r\n");
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(...TILES), spelling, gap)), (typed) => {
      const meant = typed.map(([tile]) => tile);
      expect(tiles(typed.map(([tile, spell, after]) => spell(tile) + after).join(""))).toEqual(
        meant,
      );
      expect(tiles(formatTiles(meant))).toEqual(meant);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("any text gives real tiles or a reason that is safe to print", () => {
  const nearly = fc.string({ unit: fc.constantFrom(..."rybkf0123 ,-", "red", "joker", "\u001B") });
  fc.assert(
    fc.property(fc.oneof(nearly, fc.string({ unit: "binary" })), (text) => {
      const parsed = parseTiles(text);
      if (parsed.ok) expect(TILES).toEqual(expect.arrayContaining(parsed.value));
      else expect(parsed.error.reason).toMatch(/^\P{Cc}+\.$/u);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  ["R14", /"R14".*from 1 to 13/],
  ["R0", /"R0"/],
  ["P5", /"P5".*R, Y, B or K/],
  ["joker", /its own colour and number/],
  ["red", /"RED"/],
  ["", /Name a tile/],
  ["R5 R6", /one tile, not 2/],
  ["R5 ".repeat(1000), /at most 2000 characters/],
])("text %# is refused with its cause", (text, cause) => {
  expect(parseTile(text).error.reason).toMatch(cause);
});

test("the okey is one above the indicator, and 13 gives 1", () => {
  expect(["R5", "Y13", "K12", "K13"].map(okeyOf)).toEqual(["R6", "Y1", "K13", "K1"]);
});

test("an impossible rack is refused with its cause", () => {
  const rack = tiles("R1 R1 R2 R3 R4 Y1 Y2 Y3 Y4 K1 K2 K3 F F");
  const cause = (...given) => checkRack(...given).error?.reason;
  expect(cause(rack, "R2")).toBeUndefined();
  expect(cause(rack, "R1")).toMatch("3 copies of R1, counting the indicator");
  expect(cause([...rack, "F"], "B1")).toMatch("3 copies of F,");
  expect(cause(rack, "B1", [14], ["K3", "K3"])).toMatch("3 copies of K3, counting the discards");
  expect(cause(rack.slice(1), "B1")).toMatch("14 or 15 tiles, not 13");
  expect(cause([...rack, "X9"], "B1")).toMatch('no tile "X9"');
  expect(cause(rack, "F")).toMatch("never a false joker");
});

test.each([
  ["Rack: [R4 R5 R6], (F)", "R4 R5 R6 F"],
  ["['R4', 'K13']", "R4 K13"],
  ["G6 green 7 YEŞİL 8", "Y6 Y7 Y8"],
  ["MAVİ 5 SİYAH 7 SARI 1", "B5 K7 Y1"],
  ["kırmızı beş, mavi on üç, siyah on, yellow twelve", "R5 B13 K10 Y12"],
])("%j is %s", (text, meant) => {
  expect(formatTiles(tiles(text))).toBe(meant);
});

test.each([
  ["kırmızı bes mavi elma", /"mavi elma".*from 1 to 13/],
  ["mor beş", /"MOR 5"/],
  ["G5 Y5", /"G5".*for yellow, or for another colour/],
  ["S5", /siyah \(black\) or sarı \(yellow\)/],
])("%j is refused for the right word", (text, cause) => {
  expect(parseTiles(text).error.reason).toMatch(cause);
});
