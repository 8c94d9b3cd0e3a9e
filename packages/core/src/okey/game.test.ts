import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { formatRecord, parseRecord, replay, unwrap } from "../index.ts";
import { formatTiles, okey, parseTiles } from "./index.ts";

const tiles = (text) => unwrap(parseTiles(text));
const start = (rules = {}) => okey.start(unwrap(okey.read.rules(rules)), { seed: "test" });

const MELDS = "R1 R2 R3 R4 Y7 B7 K7 Y10 Y11 Y12 Y13 K3 K4 K5";
const PAIRS = "R1 R1 R4 R4 Y7 Y7 K7 K7 Y10 Y10 B13 B13 F F";
const JUNK = "R2 R5 R8 R11 Y3 Y6 Y9 Y12 B1 B4 B10 K2 K8 K13";

/** A first hand with B6 wild and these racks, seat 0 to move. */
function table(racks, { rules = {}, hand = {}, ...match } = {}) {
  const state = start({ players: racks.length, ...rules });
  const dealt = { ...state.hand, indicator: "B5", racks: racks.map(tiles), ...hand };
  return { ...state, ...match, hand: dealt };
}

function attempt(state, text, seat = state.hand.turn) {
  const [type, tile] = text.split(" ");
  return okey.play(state, seat, unwrap(okey.read.move({ type, tile })));
}

const play = (state, ...moves) => moves.reduce((now, move) => unwrap(attempt(now, move)), state);
const refusal = (...given) => attempt(...given).error?.code;
const watch = (state) => okey.view(state, "spectator");

test.each([
  [2, 76],
  [3, 62],
  [4, 48],
])("%i players leave a stock of %i, and the dealer's right starts", (players, stock) => {
  const state = start({ players });
  expect(watch(state)).toMatchObject({ stock, dealer: players - 1, turn: 0, step: "discard" });
  expect(state.hand.racks.map((rack) => rack.length)).toEqual([15, 14, 14, 14].slice(0, players));
  expect(watch(state)).toMatchObject({ safe: 10 * players, rack: [] });
});

test("rules have defaults and limits", () => {
  expect(start().rules).toEqual({ players: 4, startingScore: 20, pairsOpenSafe: false });
  for (const rules of [{ players: 1 }, { players: 5 }, { startingScore: 0 }, { players: 2.5 }]) {
    expect(okey.read.rules(rules).error.code).toBe("out-of-range");
  }
});

test("a turn is a draw or a take, and then a discard", () => {
  const dealt = table([`${JUNK} K1`, JUNK, JUNK]);
  expect(["draw", "take", "discard K9", "discard K99"].map((move) => refusal(dealt, move))).toEqual(
    ["wrong-step", "wrong-step", "not-held", "unknown-tile"],
  );
  const offered = play(dealt, "discard black1");
  expect(refusal(offered, "take", 2)).toBe("not-your-turn");
  expect(refusal(offered, "discard R2")).toBe("wrong-step");
  expect(okey.view(offered, 1)).toMatchObject({ offered: "K1", mayTake: true, step: "draw" });
  expect(okey.view(play(offered, "take"), 1)).toMatchObject({
    drawn: "K1",
    discards: [[], [], []],
    taken: [[], ["K1"], []],
    stock: 62,
    last: { seat: 1, type: "take", tile: "K1" },
  });
  const drew = play(offered, "draw");
  expect(okey.view(drew, 1)).toMatchObject({ drawn: dealt.hand.stock.at(-1), stock: 61 });
  expect(okey.view(drew, 2)).toMatchObject({ drawn: null, last: { tile: null } });
});

test.each([
  ["melds", `${MELDS} K1`, "K1", {}, 2, 0],
  ["seven pairs", `${PAIRS} K1`, "K1", {}, 4, 0],
  ["seven pairs, where they open the safe,", `${PAIRS} K1`, "K1", { pairsOpenSafe: true }, 4, 30],
  ["melds, where pairs open the safe,", `${MELDS} K1`, "K1", { pairsOpenSafe: true }, 2, 0],
  ["melds and the okey", `${MELDS} B6`, "B6", {}, 4, 30],
  ["seven pairs and the okey", `${PAIRS} B6`, "B6", {}, 8, 30],
  ["melds and a false joker", `${MELDS} F`, "F", {}, 2, 0],
  ["both kinds", "R1 R2 R3 R1 R2 R3 Y4 Y5 Y6 Y7 Y4 Y5 Y6 Y7 K1", "K1", {}, 4, 0],
])("a finish with %s is scored", (_, rack, tile, rules, points, chips) => {
  const view = watch(play(table([rack, JUNK, JUNK], { rules }), `finish ${tile}`));
  expect(view.results[0]).toMatchObject({
    ending: "won",
    win: { seat: 0, discard: tile, points, chips },
    chips: [chips - 10, -10, -10],
    safe: 30 - chips,
  });
  expect(view).toMatchObject({
    scores: [20, 20 - points, 20 - points],
    chips: [chips - 20, -20, -20],
    safe: 60 - chips,
    hand: 1,
    dealer: 0,
    turn: 1,
    last: { type: "finish", endedHand: true },
  });
});

test("the winning rack is shown with what its wilds stand for", () => {
  const rack = "R12 B6 R1 B4 F B5 Y10 Y11 Y12 Y13 K3 K4 K5 K6 K1";
  const { groups } = watch(play(table([rack, JUNK]), "finish K1")).results[0].win;
  expect(groups).toContainEqual({
    kind: "run",
    tiles: tiles("R12 B6 R1"),
    faces: tiles("R12 R13 R1"),
  });
  expect(groups).toContainEqual({ kind: "run", tiles: tiles("B4 B5 F"), faces: tiles("B4 B5 B6") });
});

test("a false finish names the tiles that do not fit, and a true one may be declined", () => {
  const state = table([`${MELDS} K1`, JUNK]);
  expect(attempt(state, "finish R4").error.reason).toBe("That is not a win: K1 does not fit.");
  expect(attempt(state, "finish Y7").error.reason).toMatch("B7, K7 and K1 do not fit");
  expect(watch(play(state, "discard K1"))).toMatchObject({ results: [], turn: 1 });
});

test("the indicator's twin is shown once, before its holder's first draw or discard", () => {
  const holder = JUNK.replace("B4", "B5");
  const dealt = table([`${JUNK} K1`, holder, JUNK]);
  expect(refusal(dealt, "show")).toBe("not-held");
  const turn = play(dealt, "discard K1");
  expect([0, 1, 2].map((seat) => okey.view(turn, seat).mayShow)).toEqual([false, true, false]);
  const shown = play(turn, "show");
  expect(watch(shown)).toMatchObject({ scores: [19, 20, 19], shownBy: 1, turn: 1, step: "draw" });
  expect(refusal(shown, "show")).toBe("shown");
  expect(refusal(play(turn, "draw"), "show")).toBe("too-late");
  const round = play(turn, "draw", "discard R2", "draw", "discard R2", "draw", "discard R2");
  expect(refusal(round, "show")).toBe("too-late");
  expect(refusal(play(table([`${JUNK} B5`, JUNK]), "discard B5", "take"), "show")).toBe("too-late");
});

test("with the stock empty, the discard may be taken only to finish", () => {
  const waiting = MELDS.replace("K5", "B1");
  const dealt = table([`${JUNK} K5`, waiting], { hand: { stock: [] } });
  const useless = play(dealt, "discard R8");
  expect(refusal(useless, "take")).toBe("no-finish");
  expect(watch(play(useless, "draw"))).toMatchObject({
    results: [{ ending: "empty-stock", win: null }],
    scores: [20, 20],
    safe: 40,
  });
  const taken = play(dealt, "discard K5", "take");
  expect(refusal(taken, "discard B1")).toBe("must-finish");
  expect(watch(play(taken, "finish B1")).scores).toEqual([18, 20]);
});

test("whoever draws the last tile still discards", () => {
  const dealt = table([`${JUNK} K5`, JUNK], { hand: { stock: ["K9"] } });
  const state = play(dealt, "discard K5", "take", "discard K5", "draw", "discard K9");
  expect(watch(state)).toMatchObject({ results: [], stock: 0, turn: 1 });
});

test("40 turns in a row that leave the stock untouched end the hand", () => {
  const idle = (turns) => Array(turns).fill(["take", "discard K1"]).flat();
  const state = play(table([`${JUNK} K1`, JUNK]), "discard K1", ...idle(39));
  expect(watch(state).results).toEqual([]);
  expect(watch(play(state, ...idle(1))).results).toMatchObject([{ ending: "idle", win: null }]);
  expect(watch(play(state, "draw", "discard R2", "take", "discard R2")).idleTurns).toBe(1);
});

test("the match ends with a hand that leaves anyone at 0, and a tie is shared", () => {
  const finish = (scores) => play(table([`${MELDS} K1`, JUNK, JUNK], { scores }), "finish K1");
  expect(okey.status(finish([5, 3, 9]))).toEqual({ over: false, toMove: [1] });
  expect(okey.status(finish([5, 2, 9]))).toEqual({ over: true, winners: [2] });
  expect(okey.status(finish([7, 1, 9]))).toEqual({ over: true, winners: [0, 2] });
  expect(watch(finish([7, 1, 9]))).toMatchObject({ step: "over", hand: 0, safe: 30 });
  expect(refusal(finish([7, 1, 9]), "draw")).toBe("over");
});

test("a score that showing brings to 0 ends the match only with the hand", () => {
  const dealt = table([`${JUNK} B5`, JUNK], { scores: [3, 1], hand: { stock: [] } });
  expect(okey.status(play(dealt, "show")).over).toBe(false);
  expect(okey.status(play(dealt, "show", "discard B5", "draw"))).toEqual({
    over: true,
    winners: [0],
  });
});

test("a record of format 1 deals and replays as it always has", () => {
  const golden = readFileSync(new URL("golden/format-1.json", import.meta.url), "utf8");
  const record = unwrap(parseRecord(okey, golden));
  expect(formatRecord(record)).toBe(golden);
  const { indicator, racks, stock } = okey.start(record.rules, record.setup).hand;
  expect([indicator, ...[...racks, stock.slice(-5)].map(formatTiles)]).toMatchInlineSnapshot(`
    [
      "R1",
      "R2 R3 B12 B2 B1 B11 B4 Y1 K12 Y5 R3 B12 B10 R7 R9",
      "R4 K3 R4 B9 R11 R12 B11 Y9 B5 K4 B6 K2 F R12",
      "K4 R8 R9 B4 R13 B8 R10 R10 K13 K10 B9 B5 B3 Y10",
      "Y7 B8 Y8 K1 R11",
    ]
  `);
  const { results, scores, chips, winners } = watch(unwrap(replay(okey, record)));
  const hands = results.map((result) => `${result.indicator} ${result.ending} ${result.win?.seat}`);
  expect(JSON.stringify({ hands, scores, chips, winners })).toMatchInlineSnapshot(
    `"{"hands":["R1 won 2","B12 won 2"],"scores":[-1,0,3],"chips":[-20,-20,-20],"winners":[2]}"`,
  );
});

test("an empty number box is answered with its range", () => {
  const reason = (choice) => okey.read.rules(choice).error.reason;
  expect(reason({ startingScore: Number.NaN })).toBe("Give a starting score from 1 to 99.");
  expect(reason({ players: Number.NaN })).toBe("Give a number of players from 2 to 4.");
});
