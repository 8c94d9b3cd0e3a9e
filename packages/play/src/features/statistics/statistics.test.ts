import { PRESETS } from "@pegbox/core/mastermind";
import { expect, test, vi } from "vitest";
import { createInlineRunner } from "../../frame/jobRunner.ts";
import { createMemoryStore } from "../../frame/store.ts";
import { mastermindJobs } from "../../games/mastermind/jobs/index.ts";
import { GAMES } from "../../games.ts";
import {
  CLEARING,
  COMPUTER,
  codeGame,
  lostRace,
  mineGame,
  NOON,
  okeyMatch,
  storeAll,
  YOU,
} from "../test/matches.ts";
import { openStatistics } from "./statistics.ts";

const statisticsOf = async (...matches) =>
  (await openStatistics(await storeAll(createMemoryStore(), ...matches), GAMES)).snapshot();

test("keeps help, shared screens, computers and set codes out of a player's wins", async () => {
  const { totals, sections } = await statisticsOf(
    codeGame("won", ["RGBY", "RGYB"]),
    codeGame("quit", ["resign"]),
    codeGame("helped", ["RGYB"], { help: ["hint"] }),
    codeGame("shared", ["RGYB"], { seats: [YOU, YOU] }),
    codeGame("watched", ["RGYB"], { seats: [COMPUTER, COMPUTER] }),
    codeGame("set", ["resign"], { seats: [YOU, COMPUTER] }),
    codeGame("open", ["RGBY"]),
  );
  expect(totals.mastermind).toMatchObject({
    played: 2,
    won: 1,
    helped: { played: 1, won: 1 },
    shared: 1,
    watched: 1,
    set: 1,
    unfinished: 1,
    byRules: [{ name: "original", codes: 2, average: 2, perfect: null }],
  });
  expect(
    sections[0].charts[0].rows.map(({ label, measures }) => [label, measures[0].text]),
  ).toEqual([
    ["1", "0%"],
    ["2", "50%"],
    ["Lost", "50%"],
  ]);
  expect(sections[2]).toMatchObject({ figures: [], charts: [] });
});

test("sets perfect play beside the guesses, and asks the coach only once", async () => {
  const store = await storeAll(
    createMemoryStore(),
    codeGame("a", ["RGBY", "RGYB"]),
    codeGame("b", ["RGBY", "RGBY", "RGYB"], { startedAt: NOON + 9000 }),
    codeGame("slow", ["RGYB"], { rules: { ...PRESETS.original, colours: 10 }, startedAt: 0 }),
  );
  const runner = createInlineRunner(mastermindJobs);
  const sheet = await openStatistics(store, GAMES);
  expect(await sheet.refine(() => runner)).toBe(true);
  const { byRules, skill } = sheet.snapshot().totals.mastermind;
  expect(byRules.map(({ perfect }) => perfect?.average)).toEqual([7817 / 1680, undefined]);
  // Repeating a guess gives away exactly one.
  expect(skill[1].cost - skill[0].cost).toBeCloseTo(1);

  const run = vi.spyOn(runner, "run");
  const again = await openStatistics(store, GAMES);
  expect(again.snapshot()).toEqual(sheet.snapshot());
  await again.refine(() => runner);
  expect(run).not.toHaveBeenCalled();
}, 60_000);

test("takes best times only from unhelped wins on dealt boards", async () => {
  const { totals } = await statisticsOf(
    mineGame("slow", CLEARING, {}, 9000),
    mineGame("quick", CLEARING, {}, 4000),
    mineGame("lost", [[0, 1]]),
    mineGame("hinted", CLEARING, { help: ["hint"] }, 1),
    mineGame("sent", CLEARING, { challenge: true }, 1),
    lostRace("race"),
  );
  expect(totals.minesweeper).toMatchObject({
    levels: [{ level: "beginner", played: 4, won: 3, bestTimes: [4000, 9000] }],
    races: { played: 1, won: 0 },
  });
});

test("counts Okey's matches, hands and safes", async () => {
  const match = okeyMatch("okey");
  const wins = match.state.results.filter(({ win }) => win?.seat === 0);
  expect((await statisticsOf(match)).totals.okey).toMatchObject({
    played: 1,
    won: Number(match.state.scores[0] > match.state.scores[1]),
    hands: { played: match.state.results.length, won: wins.length },
    safes: { opened: wins.filter(({ win }) => win.withOkey).length },
  });
});

test("a board from a chosen seed counts, but sets no best time", async () => {
  const seed = "0123456789abcdef".repeat(2);
  const { totals } = await statisticsOf(
    mineGame("fresh", CLEARING, { seed }, 9000),
    mineGame("again", CLEARING, { seed, startedAt: NOON + 60_000 }, 1),
    mineGame("marked", CLEARING, { seeded: true }, 2),
    mineGame("older", CLEARING, { seed: "42" }, 3),
    mineGame("next-in-series", CLEARING, { seed: seed + seed }, 4),
    mineGame("daily", CLEARING, { seed: "f".repeat(64), daily: "2026-03-01" }, 5000),
  );
  expect(totals.minesweeper.levels).toMatchObject([{ played: 6, won: 6, bestTimes: [5000, 9000] }]);
});

test("sets each setter's games against its own par, beside the totals", async () => {
  const against = (setter, guesses, rules = PRESETS.original) =>
    codeGame(`${setter}-${rules.colours}`, guesses, {
      rules,
      seats: [{ name: "Computer", bot: { setter, breaker: "best" } }, YOU],
    });
  const store = await storeAll(
    createMemoryStore(),
    against("fair", ["RGYB"]),
    against("cunning", ["RGBY", "RGYB"]),
    against("devil", ["RGBY", "RGBY", "RGYB"]),
    against("cunning", ["RGYB"], PRESETS.classic),
    against("devil", ["RGYB"], PRESETS.classic),
    against("devil", ["resign"], { ...PRESETS.original, colours: 10 }),
  );
  const sheet = await openStatistics(store, GAMES);
  await sheet.refine(() => createInlineRunner(mastermindJobs));
  const { totals, sections } = sheet.snapshot();
  expect(totals.mastermind.byRules[0]).toMatchObject({ codes: 3, average: 2 });
  expect(
    totals.mastermind.bySetter.map((each) => [each.name, each.setter, each.average, each.par]),
  ).toEqual([
    ["original", "fair", 1, 7817 / 1680],
    ["original", "cunning", 2, 7817 / 1680],
    ["original", "devil", 3, 6],
    ["classic", "cunning", 1, 5600 / 1290],
    ["classic", "devil", 1, 5],
    ["custom", "devil", null, null],
  ]);
  expect(sections[0].charts[1].rows.at(-1)).toEqual(["Devil", "1", "1", "3.00", "6.00"]);
}, 60_000);
