import { unwrap } from "@pegbox/core";
import { BOTS, type Bot } from "@pegbox/core/okey";
import { makeRules, okey101, type RulesChoice, type View } from "@pegbox/core/okey101";
import { describe, expect, test } from "vitest";
import { botMove, hintFromView } from "./index.ts";
import { ENOUGH, JUNK, OPENED, viewWith } from "./test/views.ts";

const moveOf = (bot: Bot, view: View, seed = "seed") => botMove({ view, bot, seed });

function turnOf(bot: Bot, view: View, seed = "seed") {
  const move = moveOf(bot, view, seed);
  if (move.type === "draw") throw new Error(`${bot} drew`);
  return move;
}

/** Any illegal move throws. */
function playMatch(bots: (seat: number, moves: number) => Bot, rules: RulesChoice, seed: string) {
  let state = okey101.start(unwrap(makeRules(rules)), { seed });
  for (let moves = 0; !state.over; moves++) {
    const view = okey101.view(state, state.hand.turn);
    const move = moveOf(bots(view.turn, moves), view, `${seed} ${moves}`);
    state = unwrap(okey101.play(state, view.turn, move));
  }
  return state;
}

test.each([{}, { rising: true }, { partners: true }])(
  "every bot plays legally under %o, even on from another's moves",
  (rules) => {
    const anyBot = (seat: number, moves: number) => BOTS[(seat + Math.floor(moves / 5)) % 3]!;
    expect(playMatch(anyBot, { ...rules, hands: 12 }, "legal").results).toHaveLength(12);
  },
);

test("over the same deals, each level scores less than the one below", () => {
  const [easy, medium, hard] = BOTS.map((bot) => {
    const { scores } = playMatch(
      (seat) => (seat % 2 === 0 ? bot : "medium"),
      { hands: 60 },
      "rank",
    );
    return scores[0]! + scores[2]! - scores[1]! - scores[3]!;
  });
  expect(hard).toBeLessThan(medium!);
  expect(medium).toBeLessThan(easy!);
});

test.each(BOTS)("%s repeats its move for the same view and seed", (bot) => {
  const view = viewWith(`${ENOUGH} ${JUNK} K13`);
  expect(moveOf(bot, structuredClone(view))).toEqual(moveOf(bot, view));
});

describe.each(["medium", "hard"] as const)("%s", (bot) => {
  test("goes out when it can, and with the okey", () => {
    const view = viewWith("B7 K7", ["R7 Y7 K2"], { openings: [OPENED, null, OPENED, null] });
    expect(turnOf(bot, view).discard).toBe("K2");
  });

  test("takes a discard that opens, and draws past one that does not", () => {
    const rack = `R11 R12 Y11 Y12 Y13 B9 B10 B11 B1 ${JUNK}`;
    expect(moveOf(bot, viewWith(rack, [], { offered: "R13", stock: 5 }))).toMatchObject({
      take: true,
    });
    expect(moveOf(bot, viewWith(rack, [], { offered: "B3" }))).toEqual({ type: "draw" });
  });

  test("throws neither the okey nor a tile that fits the table", () => {
    const view = viewWith("K2 R1 R5 Y13 Y9", ["R2 R3 R4", "Y10 Y11 Y12", "B1 B2 B3"]);
    expect(turnOf(bot, { ...view, rack: [...view.rack, "K12"] }).discard).toBe("K12");
  });
});

test("medium opens at once, with melds or with pairs, and adds what it can", () => {
  const { steps } = turnOf("medium", viewWith(`${ENOUGH} ${JUNK} K13`, ["B6 B7 B8"]));
  expect(steps.filter(({ type }) => type === "lay")).toHaveLength(3);
  expect(steps.at(-1)).toMatchObject({ type: "add", tile: "B5" });
  const pairs = viewWith(`R1 R4 R7 Y3 Y6 ${JUNK} K13 R13 B11 B12 Y12`);
  expect(turnOf("medium", pairs).steps).toHaveLength(5);
});

test("medium keeps tiles that go together, and once open throws the highest of the rest", () => {
  const view = viewWith("R12 R13 Y10 B3", [], { openings: [OPENED, null, null, null] });
  expect(turnOf("medium", view).discard).toBe("Y10");
});

test("easy misses discards, pairs and fines", () => {
  const seeds = Array.from({ length: 40 }, (_, index) => `${index}`);
  const offer = viewWith(`R11 R12 Y11 Y12 Y13 B9 B10 B11 B1 ${JUNK}`, [], { offered: "R13" });
  expect(new Set(seeds.map((seed) => moveOf("easy", offer, seed).type)).size).toBe(2);
  expect(turnOf("easy", viewWith(`R1 R4 R7 Y3 Y6 ${JUNK}`)).steps).toEqual([]);
  const tempting = viewWith("R1 R5 K12", ["R2 R3 R4"]);
  const fined = seeds.filter((seed) => turnOf("easy", tempting, seed).discard !== "K12");
  expect(fined.length).toBeGreaterThan(0);
  expect(fined.length).toBeLessThan(12);
});

describe("hard", () => {
  const rack = `${ENOUGH} ${JUNK} K13`;

  test("keeps its melds to itself until it may not get another turn", () => {
    expect(turnOf("hard", viewWith(rack)).steps).toEqual([]);
    expect(turnOf("hard", viewWith(rack, [], { stock: 3 })).steps).not.toEqual([]);
    const nearlyOut = viewWith(rack, ["B6 B7 B8"], { held: [22, 21, 1, 21] });
    expect(turnOf("hard", nearlyOut).steps).not.toEqual([]);
  });

  test("counts tiles: it gives up a wait for tiles that are gone", () => {
    const waiting = viewWith("R6 R7 B6 B7 K11", [], { openings: [OPENED, null, null, null] });
    const discardWithout = (colour: string) => {
      const gone = [5, 5, 8, 8].map((number) => `${colour}${number}`);
      const rack = waiting.rack.slice(0, 4);
      return turnOf("hard", { ...waiting, rack, discards: [[], [], gone, []] }).discard;
    };
    expect([discardWithout("R")[0], discardWithout("B")[0]]).toEqual(["R", "B"]);
  });

  test("of two like tiles, throws the one that the next player has shown no use for", () => {
    const discardAfter = (thrown: string) => {
      const rest = {
        stock: 1,
        openings: [OPENED, null, null, null],
        discards: [[], [thrown], [], []],
      };
      return turnOf("hard", viewWith("R9 B9", [], rest)).discard;
    };
    expect([discardAfter("R9"), discardAfter("B9")]).toEqual(["R9", "B9"]);
  });

  test("is what a hint advises", () => {
    const view = viewWith(rack);
    expect(hintFromView(view).move).toEqual(moveOf("hard", view));
  });
});
