import { readFileSync } from "node:fs";
import { formatRecord, unwrap } from "@pegbox/core";
import { say } from "@pegbox/messages";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createInlineRunner } from "../../../frame/jobRunner.ts";
import { createMemoryStore } from "../../../frame/store.ts";
import { matchOn } from "../match.ts";
import { DRILL_KINDS, openDrills, parseDrillKind, pressDrillKey, readDrillTimes } from "./index.ts";
import { drillJobs } from "./jobs/index.ts";

const runner = createInlineRunner(drillJobs);
const golden = (name) => readFileSync(new URL(`golden/${name}`, import.meta.url), "utf8");
const open = async (store, kind, seed?) => unwrap(await openDrills(store, runner, kind, seed));
const said = (screen) =>
  `${screen.snapshot().prompt} ${say(screen.snapshot().remark?.message ?? "")}`.trim();

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function solve(screen, milliseconds) {
  vi.advanceTimersByTime(milliseconds);
  for (const { cell } of screen.snapshot().drill.reasons) screen.open(cell);
  vi.advanceTimersByTime(500);
}

async function playRound(store, milliseconds, { seed, giveUp = false } = {}) {
  const screen = await open(store, "reduction", seed);
  screen.goOn();
  if (giveUp) for (const key of ["u", "Enter"]) pressDrillKey(screen, key, () => {});
  for (let at = giveUp ? 1 : 0; at < 5; at++) solve(screen, milliseconds);
  await screen.close();
  return said(screen);
}

test("only a faster round, with no miss and no chosen seed, is a best time", async () => {
  const store = createMemoryStore();
  expect(await playRound(store, 2000)).toBe(
    "5 of 5 solved, in 10.00 s. That is your first best time.",
  );
  expect(await playRound(store, 3000)).toContain("Your best is 10.00 s.");
  expect(await playRound(store, 100, { giveUp: true })).toMatch(/^4 of 5.*without a miss/);
  expect(await playRound(store, 100, { seed: "a" })).toContain("sets no best time");
  expect(await playRound(store, 1000)).toContain("A new best time! It was 10.00 s.");
  expect(await readDrillTimes(store)).toEqual({ reduction: 5000 });
  expect(await store.read("progress", "minesweeper-drill-reduction")).toBe(
    golden("best-time-1.json").trim(),
  );
  expect(await store.list("minesweeper/drills")).toEqual([]);
});

test("a miss stops the clock and shows the reason, which a second press does not take away", async () => {
  const screen = await open(createMemoryStore(), "1-2-1", "a");
  screen.open([1, 4]);
  expect(screen.snapshot()).toMatchObject({ stage: "waiting", found: [] });
  for (const key of "  ") pressDrillKey(screen, key, () => {});
  expect(said(screen)).toBe("Open the 3 safe cells. That cell is open already.");
  screen.flag([0, 4]);
  screen.open([0, 4]);
  expect(said(screen)).toContain("That cell has a flag on it.");
  screen.flag([0, 4]);
  vi.advanceTimersByTime(700);
  screen.open([0, 4]);
  pressDrillKey(screen, " ", () => {});
  screen.open([1, 4]);
  vi.advanceTimersByTime(9000);
  expect(said(screen)).toMatch(
    /^A miss: \(0, 4\) is a mine. This is a 1-2-1. From \(0, 3\) to \(2, 3\)/,
  );
  expect(screen.snapshot()).toMatchObject({
    results: [false],
    timer: { banked: 700, since: null },
  });
});

test("a round that is left goes on where it stood, and a damaged one starts afresh", async () => {
  const store = createMemoryStore();
  await store.write("minesweeper/drills", "1-2-1", golden("round-1.json"));
  const screen = await open(store, "1-2-1");
  expect(screen.snapshot()).toMatchObject({
    stage: "waiting",
    at: 0,
    found: [[3, 4]],
    clock: 1200,
  });
  screen.goOn();
  expect(said(screen)).toBe("2 more safe cells to open.");
  await screen.close();
  expect(JSON.parse(await store.read("minesweeper/drills", "1-2-1"))).toEqual(
    JSON.parse(golden("round-1.json")),
  );

  await store.write(
    "minesweeper/drills",
    "1-2-1",
    golden("round-1.json").replace(/"at": ?0/, '"at":3'),
  );
  expect((await open(store, "1-2-1")).snapshot()).toMatchObject({ at: 0, clock: 0 });
});

test("a store that cannot be written warns, and the round goes on", async () => {
  const screen = await open(
    { ...createMemoryStore(), write: () => Promise.reject(new Error("full")) },
    "count",
  );
  screen.goOn();
  solve(screen, 10);
  await screen.settled();
  expect(screen.snapshot()).toMatchObject({
    at: 1,
    warning: "This round could not be saved (full).",
  });
});

test("a missed deduction comes back until it is put right, once however often it was played", async () => {
  const store = createMemoryStore();
  expect((await openDrills(store, runner, "missed")).error.reason).toContain("Finish a game");
  const { record } = unwrap(matchOn({ rows: ["....*", ".*.*.", "....."], start: null }));
  const moves = [
    [2, 1],
    [2, 2],
    [2, 3],
    [0, 4],
  ].map((cell, at) => ({ seat: 0, at, move: { type: "reveal", cell, clock: at } }));
  for (const key of ["a", "b"])
    await store.write("minesweeper/finished", key, formatRecord({ ...record, moves }));
  await store.write("minesweeper/finished", "damaged", "{");

  for (const [cell, stage] of [
    [[0, 0], "missed"],
    [[1, 2], "solved"],
  ]) {
    const screen = await open(store, "missed");
    screen.goOn();
    expect(screen.snapshot().drills).toHaveLength(1);
    expect(said(screen)).toBe("You guessed at (0, 4). Open a safe cell instead.");
    screen.open(cell);
    expect(screen.snapshot().stage).toBe(stage);
    await screen.close();
  }
  expect((await openDrills(store, runner, "missed")).error.reason).toContain("Nothing is waiting");
});

test("what a seed yields is pinned", async () => {
  const rounds = DRILL_KINDS.filter((kind) => kind !== "missed").flatMap((kind) =>
    drillJobs
      .deal({ kind, seed: "golden" })
      .map(({ position }) => `${kind} ${position.mines} ${position.rows.join("/")}\n`),
  );
  await expect(rounds.join("")).toMatchFileSnapshot("golden/drills-1.txt");
});

test("a drill's name is read as people type it", () => {
  const kinds = ["121", "1 2 2 1", "1–2", " Reductions ", "MISSED"].map((text) =>
    unwrap(parseDrillKind(text)),
  );
  expect(kinds).toEqual(["1-2-1", "1-2-2-1", "1-2", "reduction", "missed"]);
  expect(parseDrillKind("1-3").error.reason).toContain('no drill called "1-3"');
});
