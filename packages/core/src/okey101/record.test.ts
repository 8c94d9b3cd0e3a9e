import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatRecord, parseRecord, replay, unwrap } from "../index.ts";
import { formatTiles } from "../okey/index.ts";
import { groupOf, okey101 } from "./index.ts";
import { MELDS, table, tiles, watch } from "./test/tables.ts";

test("a record of format 1 opens, with the same deals and the same score", () => {
  const golden = readFileSync(new URL("golden/format-1.json", import.meta.url), "utf8");
  const record = unwrap(parseRecord(okey101, golden));
  expect(formatRecord(record)).toBe(golden);
  const { indicator, racks, stock } = okey101.start(record.rules, record.setup).hand;
  expect([indicator, ...[...racks, stock].map(formatTiles)]).toMatchInlineSnapshot(`
    [
      "K8",
      "B8 F R12 Y6 K1 Y4 R13 K12 R3 B4 K7 Y11 Y3 K12 R1 K1 B6 B5 Y8 R4 K10 B11",
      "B4 Y10 Y12 B13 B7 R2 B2 Y9 R10 K3 R8 B3 F R11 R7 Y5 B1 R7 K8 Y6 Y3",
      "B1 K3 B11 Y13 R10 Y4 K13 R9 Y7 K2 R11 K6 Y9 K7 R3 R2 K11 K9 R5 B3 B13",
      "Y7 K11 R6 K4 Y8 K5 K6 Y1 K13 R5 R13 R4 K9 R6 K10 Y5 B7 B10 K4 Y10 R9",
      "Y12 B12 K5 R12 Y11 B9 B2 B10 Y1 Y2 B9 Y2 B6 K2 B8 Y13 R8 R1 B12 B5",
    ]
  `);
  const { results, scores, winners } = watch(unwrap(replay(okey101, record)));
  const hands = results.map((result) => `${result.indicator} ${result.ending}`);
  expect(JSON.stringify({ hands, scores, winners })).toMatchInlineSnapshot(
    `"{"hands":["K8 won","Y11 won"],"scores":[0,505,-202,236],"winners":[0,2]}"`,
  );
});

test("a turn needs only its discard, and a bad field is named", () => {
  const read = (move) => okey101.read.move({ type: "turn", ...move });
  expect(read({ discard: "R5" }).value).toMatchObject({ take: false, steps: [] });
  expect(read({ discard: "R14" }).error.reason).toContain("discard");
  const steps = [{ type: "add", meld: -1, tile: "R5" }];
  expect(read({ discard: "R5", steps }).error.reason).toContain("steps.0.meld");
});

test("any JSON is read as a move or refused", () => {
  const json = fc.record({
    type: fc.constant("turn"),
    steps: fc.jsonValue(),
    discard: fc.string(),
  });
  fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), json), (data) => {
      const read = okey101.read.move(data);
      expect(read.ok ? read.value.type : read.error.code).toMatch(/^(draw|turn|malformed)$/);
    }),
    { seed: 1 },
  );
});

test("any steps are refused with a rule, or keep every tile and every meld whole", () => {
  const rack = "R3 R7 R8 Y11 B8 R8 B6 F K1";
  const melds = ["R4 R5 R6", "Y8 K8 B6", "Y10 Y11 Y12", "B3 B4 B5"];
  const state = table(rack, { melds, opened: [MELDS] });
  const tile = fc.constantFrom(...tiles(rack));
  const step = fc.oneof(
    fc.record({ type: fc.constant("lay"), tiles: fc.array(tile, { maxLength: 4 }) }),
    fc.record({ type: fc.constantFrom("add", "add", "swap"), meld: fc.nat(4), tile }),
  );
  const inPlay = ({ hand }) =>
    [...hand.racks[0], ...hand.discards[0], ...hand.melds.flatMap((meld) => meld.tiles)].sort();
  fc.assert(
    fc.property(fc.array(step, { maxLength: 3 }), tile, (steps, discard) => {
      const played = okey101.play(state, 0, { type: "turn", take: false, steps, discard });
      if (!played.ok) return void expect(played.error.message.code).toMatch(/^okey(101)?-rules\./);
      expect(inPlay(played.value)).toEqual(inPlay(state));
      for (const meld of played.value.hand.melds) {
        expect(groupOf(meld.tiles, "B5", meld.kind)?.faces).toEqual(meld.faces);
      }
    }),
    { seed: 1, numRuns: 3000 },
  );
});
