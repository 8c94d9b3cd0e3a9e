import { expect, test } from "vitest";
import { unwrap } from "../../result.ts";
import { parseBinaryReplay, parseRawvf } from "./index.ts";
import { evf, rawvf, rmv, script, WON } from "./test/writers.ts";

// The first click leaves the last three columns shut, and the 1s of column 2 beside the mine at 1 3.
function gameOf(events: string, more = {}) {
  return { ...WON, ending: "left", events: script(events), ...more };
}

function summaryOf(file) {
  const { moves, clicks } = unwrap(unwrap(file).replay);
  const made = moves.filter(({ type }) => type !== "resign");
  return [made.map(({ type, cell }) => `${type} ${cell.join(" ")}`).join(", "), clicks];
}

test.each([
  ["a reveal is where the button comes up", "lc 1 3; lr 0 4", "reveal 0 4", 1],
  ["a release off the board is no click", "lc 0 4; lr 0 -1", "", 0],
  ["a flag is where the button goes down", "rc 1 3; rr 0 4", "flag 1 3", 1],
  ["a flag guards its cell", "rc rr lc lr 1 3", "flag 1 3", 2],
  ["a flag comes off", "rc rr rc rr 1 3", "flag 1 3, clear 1 3", 2],
  ["both buttons chord, left first", "rc rr 1 3; lc rc lr rr 1 2", "flag 1 3, chord 1 2", 2],
  ["both buttons chord, right first", "rc rr 1 3; rc lc rr lr 1 2", "flag 1 3, chord 1 2", 2],
  ["the middle button chords", "rc rr 1 3; mc mr 1 2", "flag 1 3, chord 1 2", 2],
  ["shift and the left button chord", "rc rr 1 3; sc lr 1 2", "flag 1 3, chord 1 2", 2],
  ["a click and a half", "rc 1 3; lc lr rr 1 2", "flag 1 3, chord 1 2", 2],
  [
    "a held right button chords on",
    "rc 1 3; lc lr 1 2; lc lr rr 0 3",
    "flag 1 3, chord 1 2, chord 0 3",
    3,
  ],
  ["the button left from a chord reveals nothing", "lc rc rr 1 2; lr 1 3", "", 1],
  ["no flag goes down with the left button held", "lc rc rr lr 1 3", "", 1],
  ["a chord without its flags is wasted", "mc mr 1 2", "", 1],
  ["so are plain clicks on a number", "lc lr rc rr 1 2", "", 2],
  ["a release without a press is nothing", "lr 1 3", "", 0],
  ["question marks can be turned on", "mt rc rr rc rr 1 3", "flag 1 3, question 1 3", 2],
])("%s", (_, events, moves, clicks) => {
  const expected = ["reveal 0 0", moves].filter(Boolean).join(", ");
  expect(summaryOf(parseRawvf(rawvf(gameOf(`lc lr 0 0; ${events}`))))).toEqual([
    expected,
    clicks + 1,
  ]);
});

test("question marks follow flags, and guard nothing", () => {
  const game = gameOf("lc lr 0 0; rc rr rc rr rc rr 1 3; rc rr rc rr lc lr 0 4", { marks: true });
  const moves = "reveal 0 0, flag 1 3, question 1 3, clear 1 3, flag 0 4, question 0 4, reveal 0 4";
  expect(summaryOf(parseBinaryReplay(rmv(game, 1)))).toEqual([moves, 7]);
  expect(summaryOf(parseBinaryReplay(evf(game, 3)))).toEqual([moves, 7]);
  expect(summaryOf(parseBinaryReplay(evf(game, 3, "元3.2")))[0]).not.toContain("question");
});

test("flags before the first click count, and take no time", () => {
  const listed = rmv(gameOf("lc lr 0 0; mc mr 1 2", { flags: [[1, 3]] }), 2);
  const marked = ["pf", "rc rr"].map((how) => evf(gameOf(`${how} 1 3; lc lr 0 0; mc mr 1 2`), 4));
  for (const bytes of [listed, ...marked]) {
    expect(summaryOf(parseBinaryReplay(bytes))).toEqual(["flag 1 3, reveal 0 0, chord 1 2", 3]);
    expect(parseBinaryReplay(bytes).value.replay.value.clock).toBe(200);
  }
});

test("EVF's events that do not say which way a button went", () => {
  const game = gameOf("l l 0 0; r 1 3; cc l r 1 2; m m 0 3");
  const moves = "reveal 0 0, flag 1 3, chord 1 2, chord 0 3";
  expect(summaryOf(parseBinaryReplay(evf(game, 3)))).toEqual([moves, 4]);
});

test("a wrong flag that an opening leaves standing is taken off without a move", () => {
  const game = gameOf("rc rr 0 2; lc lr 0 0; rc rr lc lr 0 2; lc lr 0 4");
  expect(summaryOf(parseRawvf(rawvf(game)))).toEqual(["flag 0 2, reveal 0 0, reveal 0 4", 5]);
});

test("and a chord that counts it loses", () => {
  const file = parseRawvf(rawvf(gameOf("rc rr 0 2; lc lr 0 0; mc mr 1 2", { ending: "lost" })));
  expect(summaryOf(file)).toEqual(["flag 0 2, reveal 0 0, reveal 1 3", 3]);
  expect(file.value.replay.value.outcome).toBe("lost");
});
