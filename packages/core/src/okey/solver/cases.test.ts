import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { arrange, checkRack, judge, sortTiles } from "../index.ts";

const CASES = JSON.parse(readFileSync(new URL("../cases/hands.json", import.meta.url), "utf8"));

test("every known rack is judged and arranged rightly", () => {
  expect(CASES.length).toBeGreaterThan(300);
  for (const { indicator, tiles, melds, pairs, distance } of CASES) {
    const rack = `${indicator}: ${tiles}`;
    expect(checkRack(tiles, indicator).ok, rack).toBe(true);
    expect(judge(tiles, indicator), rack).toEqual({ melds, pairs, distance });
    const { groups, fragments, loose } = arrange(tiles, indicator);
    const grouped = groups.flatMap((group) => group.tiles);
    expect(sortTiles([...grouped, ...fragments.flat(), ...loose]), rack).toEqual(sortTiles(tiles));
    expect(grouped.length === 14, rack).toBe(distance === 0);
  }
});
