import { formatRecord, unwrap } from "@pegbox/core";
import { makeRules, minesweeper, parseLayout, rulesFor } from "@pegbox/core/minesweeper";
import { judge } from "@pegbox/core/minesweeper/strict";
import { expect, test, vi } from "vitest";
import { defineCache } from "../../../frame/cache.ts";
import { readPlayed } from "../../../frame/history/summaryIndex.ts";
import { createInlineRunner } from "../../../frame/jobRunner.ts";
import { newMatch } from "../../../frame/localMatch.ts";
import { createMemoryStore } from "../../../frame/store.ts";
import { minesweeperJobs } from "../jobs/index.ts";
import { measure } from "./figures.ts";
import { minesweeperHistory } from "./historyAdapter.ts";
import { count } from "./statistics.ts";

// Its 3BV is 5. The first click opens three columns, and proves 0 3 and 2 3 safe.
const layout = unwrap(parseLayout("......\n...*..\n.....*"));
const FIXED = { rules: unwrap(rulesFor(layout)), setup: { seed: "", layout } };
const CAREFUL = "0 0, 0 3, 2 3, 2 4, 0 5";
const RASH = "0 0, 2 4, 0 3, 2 3, 0 5";
const { signal } = new AbortController();

/** Games in the order in which they were played. Each is its moves and the seconds that it took. */
async function storeOf(...games) {
  const store = createMemoryStore();
  for (const [at, [typed, seconds, { help = [], ...plan } = {}]] of games.entries()) {
    let { record, state } = newMatch(minesweeper, { ...FIXED, ...plan, seats: [{ name: "You" }] });
    const moves = typed.split(", ").map((words) => {
      const [row, column, type = "reveal"] = words.split(" ");
      const move = judge(state, { type, cell: [+row, +column], clock: 1000 * seconds });
      state = unwrap(minesweeper.play(state, 0, move));
      return { seat: 0, at, move };
    });
    const stored = { ...record, id: `game-${at}`, moves, meta: { startedAt: 0, help } };
    await store.write("minesweeper/finished", stored.id, formatRecord(stored));
  }
  return store;
}

async function statisticsOf(store, jobs = minesweeperJobs) {
  const played = async (adapter) => (await readPlayed(store, adapter)).summaries;
  const statistics = await count({ store, today: "2026-03-01", played });
  await statistics.refine(createInlineRunner(jobs), signal, () => {});
  return statistics.report();
}

test("a level has its speed and efficiency by wins, its games without flags and its guesses", async () => {
  const store = await storeOf(
    [CAREFUL, 5],
    [`1 3 flag, ${RASH}`, 2],
    ["0 0, 2 5", 1],
    [RASH, 1, { help: ["hint"] }],
  );
  const { totals, section } = await statisticsOf(store);
  expect(totals.levels).toMatchObject([
    {
      played: 3,
      threeBVPerSecond: (1 + 2.5) / 2,
      efficiency: (1 + 5 / 6) / 2,
      noFlagGames: { played: 2, won: 1 },
      needlessGuesses: 2 / 3,
      graded: 3,
      trend: null,
    },
  ]);
  expect(section.charts[1].rows).toEqual([["Custom", "1.75", "92%", "2", "0.67"]]);
});

test("the trend sets the latest games against those before", async () => {
  const store = await storeOf(...Array(3).fill([RASH, 5]), ...Array(3).fill([CAREFUL, 2]));
  const { totals, section } = await statisticsOf(store);
  expect(totals.levels[0].trend).toMatchObject({
    games: 3,
    before: { threeBVPerSecond: 1, needlessGuesses: 1 },
    recent: { threeBVPerSecond: 2.5, needlessGuesses: 0 },
  });
  expect(section.charts[2].rows).toEqual([["Custom", "+1.50", "0%", "0", "−1.00"]]);
  expect(
    section.charts
      .at(-1)
      .points.map(({ text }) => text)
      .join(""),
  ).toBe("111000");
});

test("strict games are counted apart, with best times of their own", async () => {
  const beginner = unwrap(makeRules({ strict: true }));
  const strict = { rules: beginner, setup: { seed: "0".repeat(32) } };
  let state = minesweeper.start(strict.rules, strict.setup);
  const typed = [];
  while (state.ending === null) {
    const move = minesweeperJobs.nextMoves(minesweeper.view(state, 0)).at(-1);
    state = unwrap(minesweeper.play(state, 0, judge(state, move)));
    typed.push(move.cell.join(" "));
  }
  const { totals, section } = await statisticsOf(await storeOf([typed.join(", "), 7, strict]));
  expect(totals).toMatchObject({ played: 0, levels: [] });
  expect(totals.strict).toMatchObject({
    won: 1,
    levels: [{ level: "beginner", bestTimes: [7000] }],
  });
  expect(section.charts[1].rows[0][0]).toBe("Beginner, strict");
});

test("only the latest hundred games are graded, and each only once", async () => {
  const store = await storeOf([RASH, 1], ...Array(100).fill([CAREFUL, 1]));
  const needlessGuesses = vi.fn(minesweeperJobs.needlessGuesses);
  await statisticsOf(store, { ...minesweeperJobs, needlessGuesses });
  const { totals } = await statisticsOf(store, { ...minesweeperJobs, needlessGuesses });
  expect(totals.levels).toMatchObject([{ played: 101, graded: 100, needlessGuesses: 0 }]);
  expect(needlessGuesses).toHaveBeenCalledTimes(100);

  const { summaries: finished } = await readPlayed(store, minesweeperHistory);
  const runner = createInlineRunner(minesweeperJobs);
  const figures = await measure({ store, finished, runner, signal, all: true });
  expect(figures.of(finished.find(({ id }) => id === "game-0")).needlessGuesses).toBe(1);
});

test("marks of format 1 are kept, and an index from before these figures is made again", async () => {
  const store = await storeOf([RASH, 1]);
  const right = await statisticsOf(store);
  const marks = await store.read("cache", "minesweeper-marks");
  await expect(marks).toMatchFileSnapshot("../golden/marks-1.json");
  const lines = await defineCache("minesweeper-finished", 3).read(store);
  lines[0][2].facts = { level: "custom", noGuess: false, clock: 1000, deal: null };
  await defineCache("minesweeper-finished", 2).write(store, lines);
  expect(await statisticsOf(store)).toEqual(right);
});
