import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { formatRecord, parseRecord, replay, unwrap } from "../index.ts";
import { minesweeper } from "./index.ts";

const GOLDEN = readFileSync(new URL("golden/format-1.json", import.meta.url), "utf8");

const changed = (changes) =>
  parseRecord(minesweeper, JSON.stringify({ ...JSON.parse(GOLDEN), ...changes }));

test("a record of format 1 replays as it always has", () => {
  const record = unwrap(parseRecord(minesweeper, GOLDEN));
  expect(formatRecord(record)).toBe(GOLDEN);
  const { ending, clock } = minesweeper.view(unwrap(replay(minesweeper, record)), 0);
  expect(ending.rows).toEqual([
    "..102X...",
    ".*102*3F1",
    ".11011211",
    ".10000000",
    "F21000000",
    ".F1111011",
    "....F101*",
    ".....322.",
    ".....**..",
  ]);
  expect([ending.threeBV, clock]).toEqual([{ total: 14, cleared: 3 }, 5600]);
});

test("a lost game's layout makes a record that plays the same under another seed", () => {
  const ended = unwrap(replay(minesweeper, unwrap(changed({}))));
  const retry = unwrap(changed({ setup: { seed: "other", layout: ended.ending.layout } }));
  expect(unwrap(replay(minesweeper, retry)).ending).toEqual(ended.ending);
});

test("wasted clicks are kept with the next move, and counted on loading", () => {
  const text = readFileSync(new URL("golden/format-1-wasted.json", import.meta.url), "utf8");
  const record = unwrap(parseRecord(minesweeper, text));
  expect(formatRecord(record)).toBe(text);
  expect(minesweeper.view(unwrap(replay(minesweeper, record)), 0).clicks).toBe(2 + 3 + 1);
});

test.each([
  [{ moves: [{ seat: 0, at: 0, move: { type: "resign", wasted: -1 } }] }, "malformed"],
  [{ rules: { size: 5, mines: 99 } }, "too-many-mines"],
  [{ setup: { seed: "", layout: { rows: ["..", "*"], start: null } } }, "malformed"],
  [{ setup: { seed: "", layout: { rows: ["..", "*."], start: [1, 0] } } }, "malformed"],
  [{ moves: [{ seat: 0, at: 0, move: { type: "reveal", cell: [1] } }] }, "malformed"],
  [{ moves: [{ seat: 0, at: 0, move: { type: "resign", clock: -1 } }] }, "malformed"],
])("a record with %j is refused as %s", (changes, code) => {
  expect(changed(changes).error.code).toBe(code);
});
