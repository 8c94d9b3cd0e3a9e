import { createRandom, unwrap } from "@pegbox/core";
import { distanceOf, okey, parseTiles, TILES, without } from "@pegbox/core/okey";
import { expect, test } from "vitest";
import { addTallies, botMove, hintFor, hintFromView, playHands, sharesOf } from "./index.ts";

const tiles = (text) => unwrap(parseTiles(text));

/** Seat 0's view with B6 wild. */
function viewOf(rack, changes = {}) {
  const dealt = okey.view(okey.start(unwrap(okey.read.rules({})), { seed: "" }), 0);
  const { offered = null } = changes;
  return {
    ...dealt,
    indicator: "B5",
    okey: "B6",
    rack: tiles(rack),
    mayShow: false,
    ...(offered && { step: "draw", mayTake: true, discards: [[], [], [], [offered]] }),
    ...changes,
  };
}

const moveOf = (bot, view, seed = "") => Object.values(botMove({ view, bot, seed })).join(" ");

const hint = (rack, offered, seen = "") =>
  hintFor({ indicator: "B5", tiles: tiles(rack), offered, seen: tiles(seen) });

const ELEVEN = "R1 R2 R3 R4 Y1 Y2 Y3 Y4 K1 K2 K3";

test("medium takes only what lowers its distance", () => {
  const offer = (offered) => moveOf("medium", viewOf(`${ELEVEN} B9 B11 Y7`, { offered }));
  expect(["B10", "B12", "K13"].map(offer)).toEqual(["take", "draw", "draw"]);
});

test("medium discards at random among the tiles that keep the distance least", () => {
  const view = viewOf(`${ELEVEN} B9 B11 Y7 R13`);
  const moves = new Set(Array.from({ length: 40 }, (_, seed) => moveOf("medium", view, `${seed}`)));
  expect([...moves].sort()).toEqual(["discard R13", "discard Y7"]);
});

test.each(["easy", "medium", "hard"])("%s finishes, shows the twin and passes", (bot) => {
  expect(moveOf(bot, viewOf(`${ELEVEN} B9 B10 B11 R13`))).toBe("finish R13");
  expect(moveOf(bot, viewOf(`${ELEVEN} B9 B10 B5 R13`, { mayShow: true }))).toBe("show");
  const last = viewOf(`${ELEVEN} B9 K12 Y7`, { offered: "B10", stock: 0, mayTake: false });
  expect(moveOf(bot, last)).toBe("draw");
});

test("hard takes a discard that revives a dead wait, though the distance stays", () => {
  expect(unwrap(hint(`${ELEVEN} B9 B11 Y7`, "Y8", "B10 B10"))).toMatchObject({
    move: { type: "take" },
    distance: 1,
  });
  expect(unwrap(hint(`${ELEVEN} B9 B10 Y7`, "K13")).move).toEqual({ type: "draw" });
});

test("hard keeps the wait whose tiles are still to come", () => {
  const discard = (seen) => unwrap(hint(`${ELEVEN} B9 B10 R11 R12`, undefined, seen)).move.tile;
  expect(discard("B8 B8 B11 B11")).toMatch(/^B/);
  expect(discard("R10 R10 R13 R13")).toMatch(/^R1[12]/);
});

test("hard does not feed the next player", () => {
  const discard = (taken) =>
    moveOf("hard", viewOf(`${ELEVEN} B9 B10 R12 K8`, { taken: [[], tiles(taken), [], []] }));
  expect(discard("R11 R10")).toBe("discard K8");
  expect(discard("K7 K6")).toBe("discard R12");
});

test("hard finishes with the okey when it can", () => {
  expect(moveOf("hard", viewOf(`${ELEVEN} B9 B10 B11 B6`))).toBe("finish B6");
});

test("hard plays on for a full safe, unless the stock is short or a win takes the match", () => {
  const rack = "R2 R3 R4 R5 Y2 Y3 Y4 K7 K8 K9 B9 B10 B11 B6 Y13";
  const discards = ["R7 R8 Y7 Y8", "K1 K2 B1 B2", "R11 R12 Y10 Y11", "K12 K13 B3 R13"].map(tiles);
  const move = (changes) => moveOf("hard", viewOf(rack, { discards, stock: 32, ...changes }));
  expect(move({ safe: 40 })).toBe("finish Y13");
  expect(move({ safe: 400 })).toBe("discard Y13");
  expect(move({ safe: 400, stock: 3 })).toBe("finish Y13");
  expect(move({ safe: 400, scores: [9, 2, 9, 9] })).toBe("finish Y13");
});

test("a hint gives the distance and the tiles that would help", () => {
  const rack = `${ELEVEN} B9 B10 R13 R13`;
  const { reason } = unwrap(hint(rack));
  expect(reason).toBe(
    "Discard R13. That leaves you 1 tile from a win. What would win: B8, B11 or the okey.",
  );
  expect(hintFromView(viewOf(rack)).reason).toBe(reason);
});

test("a hint refuses what no table could hold", () => {
  expect(hint(`${ELEVEN} B9 B10 R13`, "R13", "R13").error.code).toBe("too-many-copies");
  expect(hint(`${ELEVEN} B9 B10 R13 K9`, "K8").error.code).toBe("wrong-step");
});

test("a hint is a legal move for the most tangled racks, however many tiles are gone", () => {
  const box = without([...TILES, ...TILES], "B5");
  for (let seed = 0; seed < 150; seed++) {
    const random = createRandom(`${seed}`);
    const kind = random.pick([/^B/, /^.[5-8]$|F/, /^[BK][3-9]/, /^.(1|2|12|13)$|B6/, /./]);
    const drawn = random.shuffled(box.filter((tile) => kind.test(tile))).slice(0, 15);
    const seen = random.shuffled(without(box, ...drawn)).slice(0, random.pick([0, 40, 90]));
    const wins = distanceOf(drawn, "B5") === 0;
    const { move } = unwrap(hintFor({ indicator: "B5", tiles: drawn, seen }));
    expect(move.type).toBe(wins ? "finish" : "discard");
    expect(drawn).toContain(move.tile);
    const [offered, ...rack] = drawn;
    const choice = unwrap(hintFor({ indicator: "B5", tiles: rack, offered, seen }));
    if (wins && distanceOf(rack, "B5") > 0) expect(choice.move.type).toBe("take");
  }
}, 120_000);

test("any split of an arena's hands adds up to the whole", () => {
  const play = (from, to) => playHands({ bots: ["easy", "medium", "medium"], seed: "a", from, to });
  expect(addTallies(play(0, 7), play(7, 20))).toEqual(play(0, 20));
}, 60_000);

test("shares are of decided hands, with Wilson's interval", () => {
  const [{ share, low, high }] = sharesOf({ hands: 300, wins: [81, 182], points: [0, 0] });
  expect([share, low, high].map((value) => value.toFixed(4))).toEqual([
    "0.3080",
    "0.2553",
    "0.3662",
  ]);
});

test.each([
  ["hard", "medium", 120],
  ["medium", "easy", 200],
])(
  "%s beats %s",
  (better, worse, to) => {
    const [{ low }] = sharesOf(playHands({ bots: [better, worse], seed: "ladder", from: 0, to }));
    expect(low).toBeGreaterThan(0.5);
  },
  300_000,
);
