import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createRandom } from "../../index.ts";
import { NUMBERED, numberOf, okeyOf, sortTiles, TILES, without } from "../../okey/index.ts";
import { groupOf, pointsOf } from "../index.ts";
import { type Arrangement, arrange, bestOpening, mostOf } from "./index.ts";
import { checkPlainly } from "./plain/index.ts";

const CASES = JSON.parse(readFileSync(new URL("./cases/racks.json", import.meta.url), "utf8"));

/** Racks from a narrow band of numbers hold many melds that want the same tiles. */
function dealt(seed: string, size: number, band: number) {
  const random = createRandom(seed);
  const indicator = random.pick(NUMBERED);
  const okey = okeyOf(indicator);
  const low = 1 + random.below(14 - band);
  const box = without([...TILES, ...TILES], indicator, okey, okey).filter((tile) => {
    const number = numberOf(tile) ?? low;
    return number >= low && number < low + band;
  });
  const okeys = Array(random.below(3)).fill(okey);
  return { indicator, tiles: [...okeys, ...random.shuffled(box)].slice(0, size) };
}

function expectSound(
  { kind, value, groups, loose }: Arrangement,
  tiles: string[],
  indicator: string,
) {
  expect(sortTiles([...groups.flatMap((group) => group.tiles), ...loose])).toEqual(
    sortTiles(tiles),
  );
  for (const group of groups) {
    expect(group.kind === "pair").toBe(kind === "pairs");
    expect(pointsOf(groupOf(group.tiles, indicator)!)).toBe(pointsOf(group));
  }
  const points = groups.reduce((sum, group) => sum + pointsOf(group), 0);
  expect(kind === "pairs" ? groups.length : points).toBe(value);
}

function expectBest(tiles: string[], indicator: string, best: { points: number; pairs: number }) {
  for (const kind of ["melds", "pairs"] as const) {
    const most = kind === "melds" ? best.points : best.pairs;
    const found = arrange(tiles, indicator, kind);
    expect([mostOf(tiles, indicator, kind), found.value], `${indicator}: ${tiles}`).toEqual([
      most,
      most,
    ]);
    expectSound(found, tiles, indicator);
  }
}

test("every known rack has its points and its pairs", () => {
  expect(CASES).toHaveLength(60);
  for (const { indicator, tiles, points, pairs } of CASES) {
    expectBest(tiles, indicator, { points, pairs });
    expect(checkPlainly(tiles, indicator)).toEqual({ points, pairs });
  }
});

test("the solver agrees with a plain search, on racks of every size", () => {
  for (let index = 0; index < 176; index++) {
    const { tiles, indicator } = dealt(
      `rack ${index}`,
      1 + (index % 22),
      [4, 6, 9][index % 5] ?? 13,
    );
    expectBest(tiles, indicator, checkPlainly(tiles, indicator));
  }
});

test("a run stops at 13, and runs that meet are joined", () => {
  expect(mostOf(["R12", "R13", "R1"], "K5", "melds")).toBe(0);
  const run = ["R1", "R2", "R3", "R4", "R5", "R6", "R7"];
  expect(arrange(run, "K5", "melds").groups.map(({ tiles }) => tiles)).toEqual([run]);
});

test("the best opening keeps a tile to discard", () => {
  for (let index = 0; index < 60; index++) {
    const { tiles, indicator } = dealt(`opening ${index}`, 4 + (index % 8), 3);
    const kept = tiles.map((tile) => checkPlainly(without(tiles, tile), indicator));
    for (const [kind, field] of [
      ["melds", "points"],
      ["pairs", "pairs"],
    ] as const) {
      const found = bestOpening(tiles, indicator, kind)!;
      expect(found.value).toBe(Math.max(...kept.map((most) => most[field])));
      expect(found.loose).not.toEqual([]);
      expectSound(found, tiles, indicator);
    }
  }
});

test("the best opening uses a taken discard, though it is worth less for it", () => {
  const tiles = ["R9", "R10", "R11", "Y11", "B11", "K2"];
  expect(bestOpening(tiles, "K5", "melds")?.value).toBe(33);
  expect(bestOpening(tiles, "K5", "melds", "R9")?.value).toBe(30);
  expect(bestOpening(tiles, "K5", "melds", "K2")).toBeNull();
  expect(bestOpening(["R9", "R10", "R11"], "K5", "melds", "R9")).toBeNull();
});
