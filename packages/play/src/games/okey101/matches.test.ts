import { botMove } from "@pegbox/ai/okey101";
import { createRandom, unwrap } from "@pegbox/core";
import { BOTS, sortTiles, TILES } from "@pegbox/core/okey";
import { okey101 } from "@pegbox/core/okey101";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scorePlainly } from "./test/plainScorer.ts";

const BOX = sortTiles([...TILES, ...TILES]);
/** Twenty draws, a discard after each, and a take for at most every tile that is dealt. */
const MOST_MOVES_A_HAND = 2 * 20 + 1 + 85;

const matches = fc.record({
  rules: fc.record({
    hands: fc.integer({ min: 1, max: 3 }),
    rising: fc.boolean(),
    partners: fc.boolean(),
  }),
  bots: fc.array(fc.constantFrom(...BOTS), { minLength: 4, maxLength: 4 }),
  seed: fc.string(),
});

/** Every move of a match between bots, with the states around it. Moves travel as JSON. */
function movesOf({ rules, bots, seed }) {
  const moves = [];
  for (let before = okey101.start(rules, { seed }); !before.over; before = moves.at(-1).after) {
    const seat = before.hand.turn;
    const view = okey101.view(before, seat);
    const made = botMove({ view, bot: bots[seat], seed: `${seed} ${moves.length}` });
    const move = unwrap(okey101.read.move(JSON.parse(JSON.stringify(made))));
    moves.push({ before, seat, move, after: unwrap(okey101.play(before, seat, move)) });
    expect(moves.length).toBeLessThanOrEqual(rules.hands * MOST_MOVES_A_HAND);
  }
  return moves;
}

const played = fc.sample(matches, { numRuns: 30, seed: 101 }).map(movesOf);

test("the 106 tiles are all somewhere, after every move", () => {
  for (const { after } of played.flat()) {
    const { indicator, stock, racks, discards, melds } = after.hand;
    const laid = melds.flatMap(({ tiles }) => tiles);
    const all = [indicator, ...stock, ...racks.flat(), ...discards.flat(), ...laid];
    expect(sortTiles(all).join()).toBe(BOX.join());
  }
});

/** The same table, with every tile that the viewer cannot see dealt afresh. */
function reshuffled(state, viewer, random) {
  const { racks, stock, turn, drawn } = state.hand;
  const hidden = random.shuffled([...stock, ...racks.filter((_, seat) => seat !== viewer).flat()]);
  const others = racks.map((rack, seat) =>
    seat === viewer ? rack : hidden.splice(0, rack.length),
  );
  const newest = drawn === null || turn === viewer ? drawn : others[turn].at(-1);
  return {
    ...state,
    seed: "another",
    hand: { ...state.hand, racks: others, stock: hidden, drawn: newest },
  };
}

test("no view tells another rack or the stock, and neither does a refusal", () => {
  const random = createRandom("secrets");
  for (const { before, seat } of played.slice(0, 10).flat()) {
    for (const viewer of [0, 1, 2, 3, "spectator"]) {
      const seen = (state) => JSON.stringify(okey101.view(state, viewer));
      expect(seen(reshuffled(before, viewer, random))).toBe(seen(before));
    }
    const steps = [{ type: "lay", tiles: [random.pick(TILES), random.pick(TILES)] }];
    const move = { type: "turn", take: before.hand.drawn === null, steps, discard: "F" };
    const refusal = (state) => okey101.play(state, seat, move).error;
    expect(refusal(reshuffled(before, seat, random))).toEqual(refusal(before));
  }
});

test("every match ends, with the score and the winners of a second, plain scorer", () => {
  for (const moves of played) {
    const { rules, results, scores } = moves.at(-1).after;
    expect(results).toHaveLength(rules.hands);
    const sums = [0, 0, 0, 0];
    for (const result of results) {
      const own = moves.filter(({ before }) => before.results.length === result.index);
      const turns = own
        .filter(({ move }) => move.type === "turn")
        .map(({ before, seat, move, after }) => ({
          ...move,
          seat,
          drew: before.hand.drawn,
          took: move.take ? before.hand.discards.at(seat - 1).at(-1) : null,
          table: after.last.endedHand ? result.melds : after.hand.melds,
        }));
      const points = scorePlainly(own[0].before.hand, turns, rules.partners);
      expect(result.seats.map((seat) => seat.points)).toEqual(points);
      for (const seat of sums.keys()) sums[seat] += points[seat];
    }
    expect(scores).toEqual(sums);
    const totals = sums.map((own, seat) => own + (rules.partners ? sums[(seat + 2) % 4] : 0));
    const winners = [0, 1, 2, 3].filter((seat) => totals.every((other) => totals[seat] <= other));
    expect(okey101.status(moves.at(-1).after)).toEqual({ over: true, winners });
  }
});

test("these matches have wins, empty stocks, takes, swaps, pairs and fines to score", () => {
  const met = played.flat().flatMap(({ after: { last, results } }) => {
    if (last.type === "draw") return [];
    const ending = last.endedHand && results.at(-1).ending;
    const steps = last.steps.map(({ type }) => type);
    return [ending, last.took && "take", last.opening?.kind, last.fine && "fine", ...steps];
  });
  expect([...new Set(met)]).toEqual(
    expect.arrayContaining(["won", "empty-stock", "take", "swap", "add", "pairs", "fine"]),
  );
});
