import { expect, test } from "vitest";
import { attempt, MELDS, PAIRS, play, table, watch } from "./test/tables.ts";

const melds = ["R4 R5 R6"];
/** Seat 1 opened with melds and holds 19. Seat 2 opened with pairs and holds 9 with an okey. */
const others = ["K13 F", "Y3 B6", "B6 Y13"];
const usual = { melds, others, opened: [MELDS, MELDS, PAIRS] };
const pointsIn = (state) => watch(state).results[0].seats.map(({ points }) => points);

test.each([
  ["a plain win", "R7 K1", usual, "add 0 R7; discard K1", [-101, 19, 119, 202]],
  ["the okey last", "R7 B6", usual, "add 0 R7; discard B6", [-202, 38, 238, 404]],
  [
    "pairs, and the okey last",
    "R7 B6",
    { ...usual, opened: [PAIRS, MELDS, PAIRS] },
    "add 0 R7; discard B6",
    [-404, 76, 476, 808],
  ],
  [
    "everything at once, before anyone",
    "R11 R12 R13 K11 K12 K13 Y11 Y12 Y13 K1",
    {},
    "lay R11 R12 R13; lay K11 K12 K13; lay Y11 Y12 Y13; discard K1",
    [-202, 404, 404, 404],
  ],
  [
    "everything at once, after someone",
    "R11 R12 R13 K11 K12 K13 Y11 Y12 Y13 K1",
    { opened: [null, MELDS] },
    "lay R11 R12 R13; lay K11 K12 K13; lay Y11 Y12 Y13; discard K1",
    [-101, 6, 202, 202],
  ],
  ["a winning discard that fits", "R7", usual, "discard R7", [-101, 19, 119, 202]],
  ["an empty stock", "K1 K2", { ...usual, stock: [] }, "discard K1", [2, 19, 119, 202]],
  ["a discard that fits", "R7 K2", { ...usual, stock: [] }, "discard R7", [103, 19, 119, 202]],
  ["a discarded okey", "B6 K2", { ...usual, stock: [] }, "discard B6", [103, 19, 119, 202]],
  ["a fine before opening", "R7 K2", { melds, stock: [] }, "discard R7", [303, 202, 202, 202]],
])("%s", (_, rack, position, move, points) => {
  expect(pointsIn(play(table(rack, position), move))).toEqual(points);
});

function withFines(state) {
  const fine = [{ tile: "R3", reason: "fits" }];
  return { ...state, hand: { ...state.hand, fines: [fine, [], fine, []] } };
}

test("a score says how it came about, and its fines are never doubled", () => {
  const [result] = play(withFines(table("R7 B6", usual)), "add 0 R7; discard B6").results;
  expect(result.seats[2]).toEqual({
    points: 339,
    items: [
      { kind: "tiles", tiles: ["Y3", "B6"], points: 9 },
      { kind: "pairs", points: 9 },
      { kind: "okeys", count: 1, points: 101 },
      { kind: "double", reason: "okey", points: 119 },
      { kind: "fine", tile: "R3", reason: "fits", points: 101 },
    ],
  });
});

test("partners add their totals and win together, and the winner's gets only fines", () => {
  const state = withFines(table("R7 B6", { ...usual, rules: { partners: true, hands: 1 } }));
  const over = play(state, "add 0 R7; discard B6");
  expect(watch(over)).toMatchObject({
    scores: [-101, 38, 101, 404],
    totals: [0, 442, 0, 442],
    winners: [0, 2],
    step: "over",
  });
  expect(attempt(over, "draw").error.code).toBe("over");
});

test("the hand goes on until the turn that drew the last tile is over", () => {
  const drawn = play(table("K1", { offered: "K9", stock: ["K2"] }), "draw");
  expect(watch(drawn)).toMatchObject({ stock: 0, results: [] });
  const view = watch(play(drawn, "discard K1"));
  expect(view.results[0]).toMatchObject({ ending: "empty-stock", win: null });
  expect(view).toMatchObject({ hand: 1, turn: 1, dealer: 0, held: [21, 22, 21, 21], melds: [] });
});

test("a fourth opening with pairs leaves the hand unscored, and a tie is shared", () => {
  const position = { opened: [null, PAIRS, PAIRS, PAIRS], rules: { hands: 1 } };
  const state = withFines(table("R1 R1 R2 R2 R3 R3 R4 R4 R5 R5 K1 K2", position));
  const lays = "lay R1 R1; lay R2 R2; lay R3 R3; lay R4 R4; lay R5 R5";
  const view = watch(play(state, `${lays}; discard K1`));
  expect(view).toMatchObject({ scores: [0, 0, 0, 0], winners: [0, 1, 2, 3] });
  expect(view.results[0].ending).toBe("all-pairs");
});
