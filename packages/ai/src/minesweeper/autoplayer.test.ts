import { deriveSeed, unwrap } from "@pegbox/core";
import { makeRules, newField, playField, positionOf, viewField } from "@pegbox/core/minesweeper";
import { odds } from "@pegbox/core/minesweeper/solver";
import { expect, test } from "vitest";
import { hint, nextMoves, playGames, winRate } from "./index.ts";

const SLOW = { timeout: 120_000 };
const EXPERT = unwrap(makeRules({ level: "expert", firstClick: "safe" }));

function playOut(start, watch = (_view, _moves) => {}) {
  let field = start;
  while (field.ending === null) {
    const moves = nextMoves(viewField(field));
    watch(viewField(field), moves);
    field = moves.reduce((before, move) => playField(before, move).value ?? before, field);
  }
  return field.ending;
}

test("a series plays the same games as views and hints do", SLOW, () => {
  for (let game = 0; game < 25; game++) {
    const ending = playOut(
      newField(EXPERT, { seed: deriveSeed("same", "game", game) }),
      (view, moves) => {
        const { safe, guess, targets } = unwrap(hint(positionOf(view), view));
        const { mineProbability } = unwrap(odds(positionOf(view)));
        const revealed = moves.filter((move) => move.type === "reveal").map((move) => move.cell);
        expect(revealed).toEqual(
          guess ? [guess] : safe.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]),
        );
        expect(safe).toHaveLength(mineProbability.flat().filter((chance) => chance === 0).length);
        for (const [row, column] of guess ? [] : targets)
          expect(mineProbability[row][column]).toBe(0);
      },
    );
    expect(ending.wrongFlags).toEqual([]);
    const { wins } = unwrap(playGames(EXPERT, "same", game, game + 1));
    expect(wins).toBe(Number(ending.outcome === "won"));
  }
});

test("it plays through the player's wrong flags", () => {
  const layout = { rows: ["....", "....", "...*"], start: [0, 0] };
  const rules = unwrap(makeRules({ width: 4, height: 3, mines: 1 }));
  const flagged = playField(newField(rules, { seed: "", layout }), { type: "flag", cell: [0, 0] });
  expect(playOut(unwrap(flagged)).outcome).toBe("won");
});

test("it wins at least about two expert games in five, and every no-guess game", SLOW, () => {
  // Only a floor, which a better player clears too. It takes 380 wins of the 1,000.
  const { high } = winRate(unwrap(playGames(EXPERT, "rate", 0, 1000)));
  expect(high).toBeGreaterThan(0.41);
  const fair = { ...EXPERT, noGuess: true };
  expect(unwrap(playGames(fair, "rate", 0, 50))).toEqual({ games: 50, wins: 50 });
});

test("it finishes games on narrow, crowded and empty boards", SLOW, () => {
  for (const [width, height, mines] of [
    [2, 2, 3],
    [2, 40, 20],
    [5, 5, 20],
    [12, 12, 70],
    [3, 3, 0],
  ]) {
    for (const firstClick of ["opening", "safe", "any"]) {
      const rules = unwrap(makeRules({ width, height, mines, firstClick }));
      const won = [0, 1, 2, 3, 4].filter(
        (game) =>
          playOut(newField(rules, { seed: deriveSeed("odd", "game", game) })).outcome === "won",
      );
      expect(unwrap(playGames(rules, "odd", 0, 5)).wins).toBe(won.length);
    }
  }
});

test("the interval is Wilson's", () => {
  const { low, high } = winRate({ games: 100, wins: 50 });
  expect([low, high]).toEqual([expect.closeTo(0.4038, 4), expect.closeTo(0.5962, 4)]);
  expect(winRate({ games: 10, wins: 0 }).high).toBeCloseTo(0.2775, 4);
});
