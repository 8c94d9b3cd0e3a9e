import { readFileSync } from "node:fs";
import { unwrap } from "@pegbox/core";
import { formatRow, PRESETS } from "@pegbox/core/mastermind";
import { say } from "@pegbox/messages";
import { expect, test } from "vitest";
import { describeImport, exportAll, importAll } from "../../../features/transfer/index.ts";
import { createMemoryStore } from "../../../frame/store.ts";
import { GAMES } from "../../../games.ts";
import {
  chooseDaily,
  LADDER,
  loadOverview,
  openPuzzleScreen,
  pressPuzzleKey,
  recipeOf,
} from "./index.ts";
import { puzzleJobs } from "./jobs/index.ts";

const golden = (name) => readFileSync(new URL(`golden/${name}`, import.meta.url), "utf8");
const rung = (rung) => ({ type: "rung", rung });

async function open(store, choice) {
  const puzzle = puzzleJobs.make(recipeOf(choice));
  const screen = await openPuzzleScreen(store, choice, puzzle);
  async function press(...keys) {
    for (const key of keys) pressPuzzleKey(screen, key);
    await screen.settled();
    return screen.snapshot();
  }
  return { ...puzzle, press };
}

async function solve(store, choice, ...first) {
  const { code, press } = await open(store, choice);
  return press(...first, ...code, "Enter");
}

test("what each rung and date yields is pinned", async () => {
  const line = (recipe) => {
    const { rows, code } = puzzleJobs.make(recipe);
    return `${recipe.seed}, ${recipe.level}: ${rows.map(formatRow).join(", ")}: ${code}\n`;
  };
  const week = [23, 24, 25, 26, 27, 28, 29].map((day) => unwrap(chooseDaily(`2026-3-${day}`)));
  const text = [...LADDER, ...week.map(recipeOf)].map(line).join("");
  await expect(text).toMatchFileSnapshot("golden/ladder-and-dailies-1.txt");
});

test("solving moves the ladder on, and a solved puzzle opens solved", async () => {
  const store = createMemoryStore();
  expect((await solve(store, rung(1))).standing).toBe("unaided");
  expect((await solve(store, rung(2), "h")).standing).toBe("helped");
  expect(await loadOverview(store)).toMatchObject({ solved: 2, next: { choice: rung(3) } });
  const again = await open(store, rung(1));
  expect(await again.press("h", "h")).toMatchObject({ standing: "unaided", stepNumber: 2 });
});

test("a wrong answer names the row that it does not fit, and an unfinished one costs nothing", async () => {
  const { rows, press } = await open(createMemoryStore(), rung(9));
  expect((await press("Enter")).misses).toBe(0);
  const { remark, misfit, solved } = await press(...rows[0].guess, "Enter");
  expect(say(remark.message)).toContain("row 1 would have earned 4B0W");
  expect({ misfit, solved }).toEqual({ misfit: 0, solved: false });
});

test("the solution waits for a yes, and leaves only the code in the notes", async () => {
  const { code, press } = await open(createMemoryStore(), rung(33));
  expect((await press("u", "u", "Escape")).hints).toBe(0);
  const { notes } = await press("u", "y");
  const left = notes.flat().filter(({ note }) => note === "open");
  expect(left.map(({ colour }) => colour).join("")).toBe(code);
});

test("pegs, crosses and hints outlive the screen, in format 1", async () => {
  const store = createMemoryStore();
  const choice = { type: "random", board: PRESETS.original, level: "easy", seed: "a" };
  await (await open(store, choice)).press("r", "x", "g", "b", "g", "Enter", "h", "h", "z");
  expect(await store.read("mastermind/puzzles", "mastermind-random")).toBe(
    JSON.stringify(JSON.parse(golden("work-1.json"))),
  );
  const { unfinished } = await loadOverview(store);
  expect(await (await open(store, unfinished)).press()).toMatchObject({
    draft: { pegs: ["R", null, null, null] },
    crossed: ["", "B", "", ""],
    stepNumber: 2,
  });
  expect((await (await open(store, { ...choice, seed: "b" })).press()).hints).toBe(0);
});

test("damaged saves are passed over, and a store that fails is reported", async () => {
  const store = createMemoryStore();
  await store.write("mastermind/puzzles", "mastermind-rung-1", "{");
  await store.write("progress", "mastermind-rung-1", "null");
  expect((await solve(store, rung(1))).warning).toBeNull();
  expect((await loadOverview(store)).solved).toBe(1);
  store.replace = () => Promise.reject(new Error("full"));
  expect((await solve(store, rung(2))).warning).toContain("(full)");
});

test("an import keeps the better result of each puzzle", async () => {
  const [here, there] = [createMemoryStore(), createMemoryStore()];
  await solve(there, rung(1));
  await solve(there, rung(2), "h");
  await solve(there, unwrap(chooseDaily("2026-03-29")));
  expect(JSON.parse(await there.read("progress", "mastermind-rung-1"))).toEqual(
    JSON.parse(golden("progress-1.json")),
  );
  const file = golden("export-1.json");
  expect(JSON.parse(unwrap(await exportAll(there, GAMES)).text)).toEqual(JSON.parse(file));

  await solve(here, rung(1), "h");
  await solve(here, rung(2));
  const bring = async () => describeImport(unwrap(await importAll(here, GAMES, file)));
  expect(await bring()).toBe("Imported 2 solved puzzles.");
  expect(await bring()).toBe("There was nothing new to import.");
  const { rungs, dailies } = await loadOverview(here, "2026-03-30");
  for (const { standing } of [rungs[0], rungs[1], dailies[1]]) expect(standing).toBe("unaided");
});
