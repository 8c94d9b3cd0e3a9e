import fc from "fast-check";
import { expect, it } from "vitest";
import { parseRecord, replay } from "../../record.ts";
import { unwrap } from "../../result.ts";
import type { Cell } from "../cell.ts";
import { CELL_MOVES, type Move } from "../move.ts";
import golden from "./golden/format-1.json" with { type: "json" };
import { minesweeperRace as race } from "./index.ts";

const RULES = unwrap(race.read.rules({ width: 7, height: 3, mines: 4, players: 3 }));
// A wall of mines, with one more behind it. Nothing left of the wall tells the two apart.
const HERE = ["...*..*", "...*...", "...*..."];
const THERE = ["...*...", "...*...", "...*.*."];

const reveal = (...cell: Cell): Move => ({ type: "reveal", cell });

function played(rows: string[], ...moves: [number, Move][]) {
  const start = race.start(RULES, { seed: rows.join(), layout: { rows, start: [1, 0] } });
  return moves.reduce((state, [seat, move]) => unwrap(race.play(state, seat, move)), start);
}

const CLEARING = [reveal(1, 0), reveal(2, 6), reveal(0, 4), reveal(0, 5)];

it("takes a board and 2 to 8 players, and is always no-guess", () => {
  expect(unwrap(race.read.rules("expert"))).toMatchObject({ mines: 99, players: 2, noGuess: true });
  expect(unwrap(race.read.rules({ noGuess: false, players: 8 })).noGuess).toBe(true);
  for (const players of [1, 9, 2.5, "3"]) expect(race.read.rules({ players }).ok).toBe(false);
  expect(race.play(race.start(RULES, { seed: "a" }), 0, reveal(0, 0)).ok).toBe(false);
});

it("lets seats move independently, and the first to clear ends the race", () => {
  const moves = CLEARING.map((move): [number, Move] => [2, move]);
  const nearly = played(HERE, [0, reveal(1, 0)], ...moves.slice(0, -1), [1, reveal(0, 3)]);
  expect(race.status(nearly)).toEqual({ over: false, toMove: [0, 2] });
  expect(race.play(nearly, 1, reveal(1, 0))).toMatchObject({ error: { code: "out" } });
  expect(race.play(nearly, 3, reveal(1, 0))).toMatchObject({ error: { code: "wrong-seat" } });

  const over = unwrap(race.play(nearly, 2, reveal(0, 5)));
  expect(race.status(over)).toEqual({ over: true, winners: [2] });
  expect(race.play(over, 0, reveal(2, 6))).toMatchObject({ error: { code: "over" } });
  for (const seat of [0, 1, 2])
    expect(race.view(over, seat).own?.ending?.layout?.rows).toEqual(HERE);
  expect(race.view(over, "spectator")).toEqual({
    rules: RULES,
    safeCells: 17,
    own: null,
    racers: [
      { standing: "racing", revealed: 9 },
      { standing: "out", revealed: 0 },
      { standing: "done", revealed: 17 },
    ],
  });
});

it("has no winner when all are out", () => {
  const state = played(HERE, [0, reveal(0, 3)], [1, { type: "resign" }]);
  expect(race.status(state)).toEqual({ over: false, toMove: [2] });
  expect(race.status(unwrap(race.play(state, 2, reveal(0, 6))))).toEqual({
    over: true,
    winners: [],
  });
});

it("shows nobody what they have not revealed, even once they are out", () => {
  const cells = fc.tuple(fc.nat(2), fc.nat(3));
  const moves = fc.oneof(
    { weight: 9, arbitrary: fc.record({ type: fc.constantFrom(...CELL_MOVES), cell: cells }) },
    { weight: 1, arbitrary: fc.constant({ type: "resign" as const }) },
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(1), moves), { maxLength: 20 }), (script) => {
      // A flag that is right on one board and wrong on the other.
      let states = [HERE, THERE].map((rows) => played(rows, [0, { type: "flag", cell: [0, 6] }]));
      for (const [seat, move] of script) {
        const results = states.map((state) => race.play(state, seat, move));
        if (results[0]!.ok) states = results.map(unwrap);
        else expect(results[1]).toEqual(results[0]);
        for (const viewer of [0, 1, 2, "spectator"] as const) {
          expect(race.view(states[1]!, viewer)).toEqual(race.view(states[0]!, viewer));
        }
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

it("shows of a rival neither the cells played nor the flags", () => {
  const one = played(HERE, [1, reveal(0, 2)], [1, { type: "flag", cell: [0, 3] }]);
  const other = played(HERE, [1, reveal(1, 5)]);
  expect(race.view(one, 0)).toEqual(race.view(other, 0));
  expect(race.view(one, "spectator")).toEqual(race.view(other, "spectator"));
});

it("replays its golden record", () => {
  const state = unwrap(replay(race, unwrap(parseRecord(race, JSON.stringify(golden)))));
  expect(race.view(state, 0).own?.ending?.rows).toEqual(["...X.", ".....", "....."]);
  expect(race.view(state, 1).own?.rows).toEqual(["001..", "002..", "001.."]);
});

it.each([
  ["height", "Give a height from 2 to 1,000."],
  ["mines", "Give a number of mines from 0 to 80."],
  ["players", "A race is for 2 to 8 players."],
])("an empty box for the %s is refused with its range", (field, reason) => {
  for (const empty of [Number.NaN, null]) {
    expect(race.read.rules({ [field]: empty }).error.reason).toBe(reason);
  }
});
