import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createRandom, unwrap } from "../../index.ts";
import { makeRules } from "../index.ts";
import { generate, odds, prove, recount, sheetOf, takeCensus, UNKNOWN } from "./index.ts";
import { plainOdds, shownOf } from "./test/plain.ts";

const CASES = JSON.parse(readFileSync(new URL("cases/positions.json", import.meta.url), "utf8"));
const SLOW = { timeout: 120_000 };

/** Certainties must agree exactly. */
function expectSame(found, wanted) {
  const right = wanted.flat();
  const wrong = found
    .flat()
    .filter((chance, at) =>
      [null, 0, 1].includes(chance) || right[at] === null
        ? chance !== right[at]
        : !(Math.abs(chance - right[at]) < 1e-9),
    );
  expect([found.flat().length, wrong]).toEqual([right.length, []]);
}

function scattered(size, mines, shown, seed) {
  const { rows: layout } = unwrap(generate(unwrap(makeRules({ size, mines })), seed));
  const random = createRandom(seed);
  return { layout, position: { rows: shownOf(layout, () => random.fraction() < shown), mines } };
}

const sum = (chances) => chances.flat().reduce((total, chance) => total + chance, 0);

test.each(CASES)("$id has its known odds", (known) => {
  const { mineProbability, exact } = unwrap(odds(known));
  expect(exact).toBe(true);
  expectSame(mineProbability, known.mineProbability);
});

test("small boards agree with brute force, whatever the mine count", SLOW, () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(8), fc.integer({ min: -2, max: 2 }), (seed, mines, error) => {
      const { rows } = scattered(4, mines, 0.45, `${seed}`).position;
      const position = { rows, mines: Math.max(0, mines + error) };
      const [found, wanted] = [odds(position), plainOdds(position)];
      if (wanted === null) expect(found.error.code).toBe("no-layout");
      else expectSame(unwrap(found).mineProbability, wanted);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test("flags and question marks are no evidence", () => {
  expect(odds({ rows: ["1F.", "?.F"], mines: 2 })).toEqual(
    odds({ rows: ["1..", "..."], mines: 2 }),
  );
});

test("recounting after a supposition agrees with counting afresh", () => {
  for (const known of CASES) {
    const budget = { left: 1e9 };
    const sheet = sheetOf(known);
    prove(sheet, budget);
    const census = takeCensus(sheet, budget);
    for (const spot of sheet.all(UNKNOWN).filter((_, at) => at % 23 === 0)) {
      let safety = 0;
      for (let number = 0; number <= 8; number++) {
        sheet.show(spot, number);
        const count = recount(sheet, census, budget);
        if (count !== null) {
          expect(count.logLayouts).toBeCloseTo(takeCensus(sheet, budget).logLayouts, 9);
          safety += Math.exp(count.logLayouts - census.logLayouts);
        }
        sheet.undo(census.mark);
      }
      expect(safety).toBeCloseTo(1 - census.chance[spot], 9);
    }
  }
}, 120_000);

test.each([4000, 8000, 30_000])("a large board with %i mines stays exact", SLOW, (mines) => {
  const { mineProbability, exact } = unwrap(odds(scattered(200, mines, 0.04, "large").position));
  expect(exact).toBe(true);
  expect(sum(mineProbability)).toBeCloseTo(mines, 6);
});

test("a huge board that is nearly empty or nearly full neither overflows nor proves too much", () => {
  // Each pair of 1s takes one mine between them, or two outside.
  const top = ".1.1..".repeat(160);
  const rows = [top, ...new Array(999).fill(".".repeat(top.length))];
  for (const mines of [161, 950_000]) {
    const { mineProbability, exact } = unwrap(odds({ rows, mines }));
    expect(exact).toBe(true);
    expect(mineProbability.flat().some((chance) => chance === 0 || chance === 1)).toBe(false);
    expect(sum(mineProbability) / mines).toBeCloseTo(1, 9);
  }
}, 120_000);

test("past the work limit it says so, and still proves nothing false", SLOW, () => {
  const { layout, position } = scattered(60, 720, 0.3, "tangle");
  const { mineProbability, exact } = unwrap(odds(position));
  const cells = layout.join("");
  const proofs = mineProbability
    .flat()
    .flatMap((chance, at) => (chance === 0 || chance === 1 ? [`${chance}${cells[at]}`] : []));
  expect(exact).toBe(false);
  expect(new Set(proofs)).toEqual(new Set(["0.", "1*"]));
  expect(sum(mineProbability) / 720).toBeCloseTo(1, 1);
});

test("estimates come near the exact figures, and their certainties are true", () => {
  const errors = CASES.flatMap((known) => {
    const wanted = known.mineProbability.flat();
    return unwrap(odds(known, 0))
      .mineProbability.flat()
      .flatMap((chance, at) => {
        if (chance === 0 || chance === 1) expect(wanted[at]).toBe(chance);
        return chance === null ? [] : [Math.abs(chance - wanted[at])];
      });
  });
  expect(sum(errors) / errors.length).toBeLessThan(0.03);
});

test.each([
  ["4./..", 3, "the 4 at row 0, column 0 touches 3 hidden cells"],
  ["01/00", 0, "the 1 at row 0, column 1 touches 0 hidden cells"],
  ["0.1", 1, "contradicts the numbers near it"],
  ["12/..", 1, "contradicts"],
  ["2../...", 1, "its numbers need at least 2 mines, not 1"],
  ["1../...", 4, "it has room for at most 3 mines, not 4"],
])("%s with %i mines is refused, because %s", (text, mines, cause) => {
  expect(odds({ rows: text.split("/"), mines }).error.reason).toContain(cause);
});
