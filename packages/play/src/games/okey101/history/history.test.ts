import { readFileSync } from "node:fs";
import { parseRecord, replay, unwrap } from "@pegbox/core";
import { okey101 } from "@pegbox/core/okey101";
import { say } from "@pegbox/messages";
import { expect, test } from "vitest";
import { snapshotOf } from "../../../frame/historyAdapter.ts";
import { createInlineRunner } from "../../../frame/jobRunner.ts";
import { okey101Jobs } from "../jobs/index.ts";
import { okey101History } from "./historyAdapter.ts";
import { okey101Commentator } from "./replay.ts";

const GOLDEN = "../../../../../core/src/okey101/golden/format-1.json";
const record = unwrap(parseRecord(okey101, readFileSync(new URL(GOLDEN, import.meta.url), "utf8")));

function after(moves) {
  const state = unwrap(replay(okey101, { ...record, moves: record.moves.slice(0, moves) }));
  return snapshotOf(okey101, record, state, moves);
}

test("partners win or lose together, and that is no tie", () => {
  const snapshot = after(record.moves.length);
  const told = [0, 1, 2, 3].map((seat) => okey101History.describe(snapshot, seat, record));
  expect(told.map(({ outcome, result }) => `${outcome}: ${say(result)}`)).toMatchInlineSnapshot(`
    [
      "won: Won with -202",
      "lost: Lost with 741",
      "won: Won with -202",
      "lost: Lost with 741",
    ]
  `);
  expect(say(told[0].rules)).toBe("2 hands, rising, partners");
  expect(told.map(({ facts }) => facts.points)).toEqual(snapshot.view.scores);
});

test("a match that goes on has no outcome", () => {
  const { outcome, result } = okey101History.describe(after(3), 0, record);
  expect([outcome, say(result)]).toEqual([null, "In hand 1 of 2"]);
});

test("a replay names the player's own draws and nobody else's", () => {
  const draws = record.moves.flatMap((made, at) =>
    made.move.type === "draw"
      ? say(okey101Commentator.describe(after(at), made, after(at + 1)))
      : [],
  );
  const named = draws.filter((text) => /\b([RYBK]\d+|F)\b/.test(text));
  expect(named.length).toBeGreaterThan(0);
  expect(named).toEqual(draws.filter((text) => text.startsWith("You")));
});

test("a needless fine is a mistake", async () => {
  const { view } = after(0);
  const before = { ...view, rack: view.rack.with(0, view.okey) };
  const move = { type: "turn", take: false, steps: [], discard: view.okey };
  const runner = createInlineRunner(okey101Jobs);
  const { tone, text } = await okey101Commentator.comment({ before, move, ownSeat: 0 }, runner, {});
  expect([tone, say(text)]).toEqual(["poor", expect.stringContaining("needless fine")]);
});
