import { createRandom, unwrap } from "@pegbox/core";
import { makeRules, minesweeper, neighboursOf, rulesFor } from "@pegbox/core/minesweeper";
import { replayOf } from "@pegbox/core/minesweeper/replay";
import { say } from "@pegbox/messages";
import { describe, expect, it } from "vitest";
import { gradeMove, guessesOf, review } from "./index.ts";

function replayFrom(rules, setup, moves) {
  const made = moves.map((move) => ({ seat: 0, at: 0, move }));
  return unwrap(replayOf({ rules, setup, seats: [{ name: "You" }], moves: made }));
}

/** Each move is `[type, row, column, clock, wasted]`. */
function played(rows, ...moves) {
  const layout = { rows, start: null };
  return replayFrom(
    unwrap(rulesFor(layout)),
    { seed: "review", layout },
    moves.map(([type, row, column, clock, wasted]) => ({
      type,
      cell: [row, column],
      clock,
      wasted,
    })),
  );
}

describe("a review", () => {
  it("calls a 50/50 a guess, but neither needless nor the first click", () => {
    const game = played(["...*", "...."], ["reveal", 0, 0, 0], ["reveal", 1, 3, 4000, 2]);
    expect(review(game)).toMatchObject({
      grades: [{ kind: "first" }, { kind: "guess", risk: 0.5, needless: false }],
      guesses: 1,
      needlessGuesses: 0,
      survival: 0.5,
      threeBV: { total: 2, cleared: 2 },
      threeBVPerSecond: 0.5,
      efficiency: 0.5,
      pauses: [{ move: 1, from: 0, length: 4000 }],
    });
  });

  it("gives the deduction that a needless guess passed over", () => {
    const game = played(["...*..", ".....*"], ["reveal", 0, 0], ["reveal", 1, 3], ["reveal", 0, 5]);
    const { grades, survival } = review(game);
    expect(grades[2]).toMatchObject({ needless: true, risk: 0.5 });
    expect(grades[2].advice.targets).toEqual([
      [0, 4],
      [1, 4],
    ]);
    expect(say(grades[2].advice.message)).toContain("1 at (1, 3)");
    expect(survival).toBeCloseTo(0.25);
  });

  it("takes no flag for a proof, so a chord can be a guess", () => {
    const game = played(["*.", ".."], ["reveal", 1, 1], ["flag", 0, 0], ["chord", 1, 1]);
    const [, flag, chord] = review(game).grades;
    expect(flag.risk).toBeCloseTo(1 / 3);
    expect(chord.risk).toBeCloseTo(2 / 3);
    expect(guessesOf(game)).toMatchObject([
      { move: 2, position: { rows: ["F.", ".1"], mines: 1 } },
    ]);
  });

  it("measures a game that stops short by what it cleared", () => {
    const { threeBV, threeBVPerSecond } = review(played(["...*", "...."], ["reveal", 0, 0]));
    expect([threeBV, threeBVPerSecond]).toEqual([{ total: 2, cleared: 1 }, null]);
  });

  it("lists the three longest pauses, the longest first", () => {
    const clocks = [500, 2500, 2600, 7600, 8700, 11_700];
    const cells = ["0 1", "1 0", "1 1", "0 3", "1 3", "1 2"].map((cell) =>
      cell.split(" ").map(Number),
    );
    const game = played(
      ["*.*.*", "....."],
      ...cells.map((cell, at) => ["reveal", ...cell, clocks[at]]),
    );
    expect(review(game).pauses.map(({ move, length }) => [move, length])).toEqual([
      [3, 5000],
      [5, 3000],
      [1, 2000],
    ]);
  });
});

/** Every way to lay the mines under the hidden cells that meets the numbers. */
function layoutsOf({ rows, rules }) {
  const cells = rows.flatMap((symbols, row) => [...symbols].map((_, column) => [row, column]));
  const isShown = ([row, column]) => /\d/.test(rows[row][column]);
  const hidden = cells.filter((cell) => !isShown(cell)).map(String);
  const clues = cells.filter(isShown).map((cell) => ({
    number: Number(rows[cell[0]][cell[1]]),
    around: neighboursOf(rules, cell).map(String),
  }));
  const subsets = (from, size) =>
    size === 0
      ? [[]]
      : from.flatMap((cell, at) =>
          subsets(from.slice(at + 1), size - 1).map((rest) => [cell, ...rest]),
        );
  const layouts = subsets(hidden, rules.mines).filter((mines) =>
    clues.every(
      ({ number, around }) => around.filter((cell) => mines.includes(cell)).length === number,
    ),
  );
  return { hidden, layouts };
}

it("agrees with a plain count of layouts, move by move, in random games", () => {
  const rules = unwrap(makeRules({ width: 5, height: 4, mines: 3, firstClick: "safe" }));
  const seen = { forced: 0, needless: 0, chords: 0 };
  for (let game = 0; game < 80; game++) {
    const setup = { seed: `review ${game}` };
    const random = createRandom(setup.seed);
    const [moves, views] = [[], []];
    for (let state = minesweeper.start(rules, setup); state.ending === null; ) {
      const type = ["reveal", "flag", "chord", "chord", "chord", "clear"][random.below(6)];
      const move = { type, cell: [random.below(4), random.below(5)] };
      const next = minesweeper.play(state, 0, move);
      if (!next.ok) continue;
      moves.push(move);
      views.push(minesweeper.view(state, 0));
      state = next.value;
    }
    const replay = replayFrom(rules, setup, moves);
    const { grades } = review(replay);
    const guessed = [];
    for (const [at, { type, cell }] of moves.entries()) {
      const view = views[at];
      if (view.revealed === 0 || (type !== "reveal" && type !== "chord")) continue;
      const { hidden, layouts } = layoutsOf(view);
      const opened = (type === "reveal" ? [cell] : neighboursOf(rules, cell))
        .filter(([row, column]) => view.rows[row][column] === ".")
        .map(String);
      const risk =
        layouts.filter((mines) => opened.some((one) => mines.includes(one))).length /
        layouts.length;
      const safe = hidden.filter((one) => layouts.every((mines) => !mines.includes(one)));
      expect(gradeMove(view, moves[at]).kind).toBe(risk === 0 ? "safe" : "guess");
      if (risk === 0) continue;
      expect(grades[at].risk).toBeCloseTo(risk, 9);
      expect(grades[at].needless).toBe(safe.length > 0);
      const { targets } = grades[at].advice;
      expect(targets.length).toBeGreaterThan(0);
      if (safe.length > 0) expect(safe).toEqual(expect.arrayContaining(targets.map(String)));
      guessed.push(at);
      seen[safe.length > 0 ? "needless" : "forced"]++;
      if (opened.length > 1) seen.chords++;
    }
    expect(guessesOf(replay).map(({ move }) => move)).toEqual(guessed);
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
});
