import { describe, expect, test } from "vitest";
import { fitsOf, groupOf, pointsOf } from "./index.ts";
import { attempt, MELDS, PAIRS, play, start, table, tiles, watch } from "./test/tables.ts";

const HIGH = "R11 R12 R13 K11 K12 K13";
const LAY_HIGH = "lay R11 R12 R13; lay K11 K12 K13";
/** With HIGH's 72, these make 101 and 100. */
const [ENOUGH, SHORT] = ["Y2 Y3 Y4 Y5 R5 B5 K5", "Y7 R7 B7 K7"];
const OPEN = `${LAY_HIGH}; lay Y2 Y3 Y4 Y5; lay R5 B5 K5`;
const FIVE = "R1 R1 R2 R2 R3 R3 R4 R4 K9 B6";
const LAY_FOUR = "lay R1 R1; lay R2 R2; lay R3 R3; lay R4 R4";

test.each([
  ["R1 R2 R3", "run R1 R2 R3", 6],
  ["R13 R12 R11", "run R11 R12 R13", 36],
  ["Y7 R7 B6", "set Y7 R7 B7", 21],
  ["B5 F B7", "run B5 B6 B7", 18],
  ["B6 K8 K9", "run K7 K8 K9", 24],
  ["K8 K9 B6", "run K8 K9 K10", 27],
  ["R5 B6 B6", "run R5 R6 R7", 18],
  ["B6 B6 R5", "set Y5 B5 R5", 15],
  ["R13 B6 B6", "set R13 Y13 B13", 39],
  ["K9 B6", "pair K9 K9", 18],
])("%s is the %s, worth %i", (text, read, points) => {
  const group = groupOf(tiles(text), "B5");
  expect([[group.kind, ...group.faces].join(" "), pointsOf(group)]).toEqual([read, points]);
});

test.each(["R12 R13 R1", "R12 R13 B6", "R1 R2 R4", "R7 R7 K7", "R7 Y7 B7 K7 B6", "R1 K1", "R1"])(
  "%s is no group",
  (text) => expect(groupOf(tiles(text), "B5")).toBeNull(),
);

test("a tile and two okeys are laid as the kind that is asked for", () => {
  expect(groupOf(tiles("R5 B6 B6"), "B5", "set").kind).toBe("set");
  expect(groupOf(tiles("B6 B6 R5"), "B5", "run").faces).toEqual(tiles("R3 R4 R5"));
});

test("a tile's fits are the additions and swaps that the table has for it", () => {
  const melds = ["R4 R5 R6", "Y7 B7 K7", "R7 B6", "K11 K12 K13"].map((text) =>
    groupOf(tiles(text), "B5"),
  );
  const fits = (tile) =>
    fitsOf(melds, tile, "B5").map(({ type, meld, end = "" }) => `${type} ${meld} ${end}`.trim());
  expect(fits("R7")).toEqual(["add 0", "add 1", "swap 2"]);
  expect(fits("B6")).toEqual(["add 0 high", "add 0 low", "add 1", "add 3 low"]);
  expect(fits("K1")).toEqual([]);
});

test("the deal is 21 tiles each, a 22nd for whoever starts, and a stock of 20", () => {
  expect(watch(start())).toMatchObject({ held: [22, 21, 21, 21], stock: 20, step: "discard" });
});

describe("a legal turn", () => {
  test("opens with melds worth 101, or with five pairs", () => {
    const melds = play(table(`${HIGH} ${ENOUGH} K1 K2`), `${OPEN}; discard K1`);
    expect(watch(melds)).toMatchObject({ openings: [MELDS, null, null, null], turn: 1 });
    const pairs = play(table(`${FIVE} K1 K2`), `${LAY_FOUR}; lay K9 B6; discard K1`);
    expect(watch(pairs).openings[0]).toEqual(PAIRS);
  });

  test("adds in the turn of the opening, which the addition does not raise", () => {
    const state = table(`${HIGH} ${ENOUGH} R10 K1 K2`);
    const view = watch(play(state, `${OPEN}; add 0 R10; discard K1`));
    expect([view.openings[0], view.melds[0].tiles]).toEqual([MELDS, tiles("R10 R11 R12 R13")]);
  });

  test("takes the discard to open with it", () => {
    const state = table(`${HIGH} Y2 Y3 Y4 Y5 R5 B5 K1 K2`, { offered: "K5" });
    const view = watch(play(state, `take; ${OPEN}; discard K1`));
    expect(view).toMatchObject({ taken: [["K5"], [], [], []], discards: [["K1"], [], [], []] });
    expect([view.stock, view.held[0], view.last.took]).toEqual([20, 1, "K5"]);
  });

  test.each([
    ["R4 B6 R6", "swap 0 R5", "R4 R5 R6"],
    ["R5 B6", "swap 0 R5", "R5 R5"],
    ["Y5 B5 K5 B6", "swap 0 R5", "Y5 B5 K5 R5"],
    ["Y5 B5 B6", "add 0 K5; swap 0 R5", "Y5 B5 R5 K5"],
    ["B5 B6 B7", "swap 0 F", "B5 F B7"],
  ])("wins the okey of %s by %s", (meld, steps, left) => {
    const state = table("R5 K5 F K1", { melds: [meld], opened: [MELDS] });
    const { hand } = play(state, `${steps}; discard K1`);
    expect(hand.melds[0]).toMatchObject({ tiles: tiles(left), owner: 1 });
    expect(hand.racks[0]).toContain("B6");
  });

  test("lays pairs after melds, once someone has opened with pairs", () => {
    const state = table("R1 R1 K1 K2", { opened: [MELDS, null, PAIRS] });
    expect(watch(play(state, "lay R1 R1; discard K1")).melds).toHaveLength(1);
  });

  test("raises the next opening of its kind, where openings rise", () => {
    const state = table(`${HIGH} ${ENOUGH} B1 B2 B3 K1 K2`, { rules: { rising: true } });
    const view = watch(play(state, `${OPEN}; lay B1 B2 B3; discard K1`));
    expect(view.needed).toEqual({ melds: 108, pairs: 5 });
  });
});

const opened = { opened: [MELDS], melds: ["R4 R5 R6", "K3 K3", "Y8 K8 B6", "Y10 B6 Y12"] };
const rising = { rules: { rising: true }, opened: [null, MELDS, PAIRS] };

test.each([
  ["shortOpening", `${HIGH} ${SHORT} K1`, {}, `${LAY_HIGH}; lay ${SHORT}; discard K1`],
  ["shortOpening", `${FIVE} K1`, {}, `${LAY_FOUR}; discard K1`],
  ["shortOpening", `${HIGH} ${ENOUGH} K1`, rising, `${OPEN}; discard K1`],
  ["shortOpening", `${FIVE} K1`, rising, `${LAY_FOUR}; lay K9 B6; discard K1`],
  ["mixedOpening", `${HIGH} R1 R1 K1`, {}, `${LAY_HIGH}; lay R1 R1; discard K1`],
  ["openFirst", `${HIGH} R10 K1`, {}, `${LAY_HIGH}; add 0 R10; discard K1`],
  ["openFirst", "Y11 K1", { melds: opened.melds }, "swap 3 Y11; discard K1"],
  ["takeOnlyToOpen", "K1 K2", { offered: "K9" }, "take; discard K1"],
  ["takenUnused", `${HIGH} ${ENOUGH} K1`, { offered: "K9" }, `take; ${OPEN}; discard K1`],
  ["takenUnused", "K1", { ...opened, offered: "K9" }, "take; discard K9"],
  ["pairsOnly", "R1 R2 R3 K1", { opened: [PAIRS] }, "lay R1 R2 R3; discard K1"],
  ["noPairsYet", "R1 R1 K1", opened, "lay R1 R1; discard K1"],
  ["keepOne", "R1 R2 R3", opened, "lay R1 R2 R3; discard R3"],
  ["stopsAtThirteen", "R12 R13 R1 K1", opened, "lay R12 R13 R1; discard K1"],
  ["noMeld", "R1 R2 K3 K1", opened, "lay R1 R2 K3; discard K1"],
  ["noPair", "R1 R2 K1", opened, "lay R1 R2; discard K1"],
  ["tooShort", "R1 K1", opened, "lay R1; discard K1"],
  ["tooFewHeld", "R1 K1", opened, "lay R1 R1; discard K1"],
  ["notHeld", "R1 K1", opened, "add 0 R7; discard K1"],
  ["notHeld", "R7 K1", opened, "add 0 R7; discard R7"],
  ["noSuchMeld", "R7 K1", opened, "add 9 R7; discard K1"],
  ["noFit", "R8 K1", opened, "add 0 R8; discard K1"],
  ["noFit", "R7 K1", opened, "add 0 R7 low; discard K1"],
  ["addToPair", "B6 K1", opened, "add 1 B6; discard K1"],
  ["noOkey", "R5 K1", opened, "swap 0 R5; discard K1"],
  ["shortSet", "R8 K1", opened, "swap 2 R8; discard K1"],
  ["wrongSwap", "K11 K1", opened, "swap 3 K11; discard K1"],
  ["drawnAlready", "R1 K1", {}, "draw"],
  ["drawnAlready", "R1 K1", {}, "take; discard K1"],
  ["drawFirst", "R1 K1", { offered: "K9" }, "discard K1"],
])("%s refuses, with %s", (rule, rack, position, move) => {
  expect(attempt(table(rack, position), move).error.message.code.split(".")[1]).toBe(rule);
});

test("a refusal gives the figures, and other seats wait for their turn", () => {
  expect(attempt(table(`${HIGH} K1`), `${LAY_HIGH}; discard K1`).error.reason).toBe(
    "Opening takes 101 points, and these melds make 72.",
  );
  expect(attempt(start(), "draw").error.reason).toMatch(/start with 22 tiles/);
  expect(attempt(start(), "draw", 1).error.code).toBe("not-your-turn");
});
