import { readFileSync } from "node:fs";
import { unwrap } from "@pegbox/core";
import { say } from "@pegbox/messages";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createInlineRunner } from "../../../frame/jobRunner.ts";
import { createMemoryStore } from "../../../frame/store.ts";
import { formatSketch, openAnalysis, pressAnalysisKey, readSketch } from "./index.ts";
import { analysisJobs } from "./jobs/index.ts";
import { analysisPath, textInLink } from "./link/index.ts";

const runner = createInlineRunner(analysisJobs);
const throughLink = (text) => textInLink(new URL(analysisPath(text), "http://localhost").hash);

async function open(text?, store = createMemoryStore()) {
  const screen = await openAnalysis(store, runner, text && unwrap(readSketch(text)));
  async function press(...keys) {
    for (const key of keys) pressAnalysisKey(screen, key);
    await Promise.all([screen.settled(), screen.saved()]);
    const { prompt, reason } = screen.snapshot();
    return `${prompt} ${say(reason ?? "")}`.trim();
  }
  return { screen, store, press };
}

test("a position is typed in, and each cell gives its reason or its odds", async () => {
  const { screen, press } = await open("3x3x3\n...\n...\n...");
  expect(await press("Enter", "Enter", ..."125", "Backspace", "1")).toMatch(
    /^1 cell is proved safe, and 2 are mines. This is a 1-2-1/,
  );
  expect(screen.snapshot().odds.mineProbability[1]).toEqual([1, 0, 1]);
  expect(await press("k", "k")).toContain(
    "Nothing proves (0, 2) either way: its chance of a mine is 33%.",
  );
  expect(await press("[")).toContain("Every mine is accounted for");
  await press("z", "!");
  expect(screen.snapshot()).toMatchObject({ cursor: [1, 1], sketch: { mines: 3 } });
});

test("with no safe cell it gives the best guess, and flags change nothing", async () => {
  const { press } = await open("2x2x1\n1.\n..");
  const bare = await press();
  expect(bare).toMatch(/^No cell is proved safe. The best guess is \(\d, \d\)/);
  expect(await press("l", "f", "h")).toBe(bare);
});

test("a contradiction is said plainly and marked, and Undo takes it back", async () => {
  const { screen, press } = await open("3x3x3\n...\n...\n121");
  expect(await press("Enter", "Enter", "4")).toContain(
    "the 4 at row 2, column 0 touches 2 hidden cells",
  );
  expect([...screen.snapshot().lights.keys()]).toEqual([6]);
  expect(await press("z", ..."]]]")).toContain("room for at most 5 mines, not 6");
  expect(await press(..."zzz")).toContain("1 cell is proved safe");
});

test("a text with no count of mines gets its level's, or asks for one", async () => {
  const { screen, press } = await open();
  screen.paste("1 2 1\r\n. . ?\r\n");
  expect(await press()).toBe("How many mines has the whole board?");
  screen.paste(".........\n".repeat(9));
  expect(screen.snapshot().sketch.mines).toBe(10);
  expect(say(screen.snapshot().remark.message)).toContain("the usual 10 for this size are assumed");
});

test.each([
  ["12\n123", "3 cells"],
  [`${".".repeat(101)}\n`.repeat(2), "at most 100 cells a side"],
  [".".repeat(100_001), "100,000 characters"],
])("a paste that cannot be read says why, and loses nothing (%#)", async (text, why) => {
  const { screen } = await open("2x2x1\n1.\n..");
  screen.paste(text);
  expect(screen.snapshot().sketch).toEqual({ rows: ["1.", ".."], mines: 1 });
  expect(say(screen.snapshot().remark.message)).toContain(why);
});

test("the last position opens again, and Undo goes back to it from a link", async () => {
  const store = createMemoryStore();
  const golden = readFileSync(new URL("golden/preference-1.json", import.meta.url), "utf8");
  await store.write("preferences", "minesweeper-analysis", golden);
  const last = { rows: ["...", "F..", "121"], mines: 3 };
  expect((await open(undefined, store)).screen.snapshot().sketch).toEqual(last);
  expect(analysisPath(formatSketch(last))).toBe("/minesweeper/analyse#3x3x3/HHH/FHH/121");

  const { screen, press } = await open("2x2x1\n1.\n..", store);
  await press("z");
  expect(screen.snapshot().sketch).toEqual(last);
  await press("w");
  expect((await open(undefined, store)).screen.snapshot().rows).toEqual(["...", "...", "..."]);
});

test("any sketch, possible or not, comes back from its link, and no link breaks the reader", () => {
  const row = (width) =>
    fc.string({ unit: fc.constantFrom(..."012345678.F"), minLength: width, maxLength: width });
  const rows = fc
    .integer({ min: 1, max: 6 })
    .chain((width) => fc.array(row(width), { minLength: 1, maxLength: 6 }));
  const sketches = fc.record({ rows, mines: fc.option(fc.nat(10_000)) });
  fc.assert(
    fc.property(sketches, (sketch) => {
      expect(unwrap(readSketch(throughLink(formatSketch(sketch)))).sketch).toEqual(sketch);
    }),
    { seed: 1 },
  );
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."12xH.F/%#&=+? é") }), (text) => {
      expect(throughLink(text)).toBe(text);
      const reading = readSketch(textInLink(`#${text}`));
      expect(reading.ok ? reading.value.sketch.rows.join("") : reading.error.reason).not.toBe("");
    }),
    { seed: 1, numRuns: 500 },
  );
});
