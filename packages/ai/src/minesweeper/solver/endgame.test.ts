import { createRandom, unwrap } from "@pegbox/core";
import { makeRules, newField, playField } from "@pegbox/core/minesweeper";
import { prove, SAFE, sheetOf, takeCensus, UNKNOWN } from "@pegbox/core/minesweeper/solver";
import { expect, test } from "vitest";
import { solveEndgame } from "./endgame.ts";
import { BLAST, listLayouts } from "./layouts.ts";
import { findForcedToss, findRelief } from "./tosses.ts";

/** The layouts won by trying every order of play, with no shortcut. */
function plainWins(layouts, first?, known = new Map()) {
  if (layouts.length === 1) return 1;
  const key = `${first} ${layouts.join(" ")}`;
  if (known.has(key)) return known.get(key);
  let best = 0;
  for (const place of first === undefined ? layouts[0].keys() : [first]) {
    const parts = [0, 1, 2, 3, 4, 5, 6, 7, 8]
      .map((number) => layouts.filter((shows) => shows[place] === number))
      .filter((part) => part.length > 0);
    if (parts[0]?.length === layouts.length) continue;
    best = Math.max(
      best,
      parts.reduce((sum, part) => sum + plainWins(part, undefined, known), 0),
    );
  }
  known.set(key, best);
  return best;
}

/** Small positions without a safe cell, with all their layouts. */
function* endgames(count) {
  const random = createRandom("endgames");
  const rules = unwrap(makeRules({ width: 5, height: 4, mines: 6, firstClick: "safe" }));
  for (let found = 0; found < count; ) {
    let field = newField(rules, { seed: `${random.fraction()}` });
    for (let click = 0; click < 14; click++) {
      const move = { type: "reveal", cell: [random.below(4), random.below(5)] } as const;
      const { value } = playField(field, move);
      if (value?.ending === null) field = value;
    }
    const budget = { left: 1e9 };
    const sheet = sheetOf({ rows: field.rows, mines: rules.mines });
    prove(sheet, budget);
    const spots = sheet.all(UNKNOWN);
    const listed = listLayouts(sheet, spots, sheet.minesLeft, 60, budget);
    if (sheet.all(SAFE).length > 0 || listed === null) continue;
    found++;
    const layouts = Array.from({ length: listed.count }, (_, layout) =>
      spots.map((_, place) => listed.shows[place * listed.stride + layout]),
    );
    yield { sheet, census: takeCensus(sheet, budget), spots, listed, layouts, budget };
  }
}

test("the search wins as many layouts as trying every order of play", { timeout: 120_000 }, () => {
  for (const { census, spots, listed, layouts, budget } of endgames(120)) {
    expect(layouts.length).toBeCloseTo(Math.exp(census.logLayouts), 6);
    const mined = layouts.filter((shows) => shows[0] === BLAST);
    expect(mined.length / layouts.length).toBeCloseTo(census.chance[spots[0]], 9);
    const { spot, winChance } = solveEndgame(listed, budget);
    expect(winChance).toBe(plainWins(layouts) / layouts.length);
    expect(plainWins(layouts, spots.indexOf(spot))).toBe(plainWins(layouts));
  }
});

test("taking a toss at once never costs a layout", { timeout: 120_000 }, () => {
  let tosses = 0;
  for (const { sheet, census, spots, layouts, budget } of endgames(200)) {
    for (const spot of [findForcedToss(sheet, census), findRelief(sheet, census, budget).free]) {
      if (spot === null) continue;
      tosses++;
      expect(plainWins(layouts, spots.indexOf(spot))).toBe(plainWins(layouts));
    }
  }
  expect(tosses).toBeGreaterThan(20);
});

test("the search gives up at its work limit", () => {
  const [{ listed }] = endgames(1);
  expect(solveEndgame(listed, { left: 1 })).toBeNull();
});
