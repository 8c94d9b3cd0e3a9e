import { unwrap } from "@pegbox/core";
import { formatLayout } from "@pegbox/core/minesweeper";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { createInlineRunner } from "../../frame/jobRunner.ts";
import { runMatch } from "../../frame/localMatch.ts";
import { createMemoryStore } from "../../frame/store.ts";
import { mastermindDaily } from "../../games/mastermind/history/index.ts";
import { mastermindJobs } from "../../games/mastermind/jobs/index.ts";
import { mastermindRuntime } from "../../games/mastermind/runtime.ts";
import { minesweeperDaily } from "../../games/minesweeper/history/index.ts";
import { minesweeperJobs } from "../../games/minesweeper/jobs/index.ts";
import { GAMES } from "../../games.ts";
import { deleteMatch } from "../history/delete.ts";
import { readHistory } from "../history/history.ts";
import { codeGame, storeAll } from "../test/matches.ts";
import { loadCalendar } from "./calendar/index.ts";
import { dailyStanding, localDate, openDaily, parseDate } from "./index.ts";

const runner = createInlineRunner({});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

function setClock(zone, time) {
  vi.stubEnv("TZ", zone);
  vi.setSystemTime(new Date(time));
}

async function sit(store, date?) {
  const save = unwrap(await openDaily(store, mastermindDaily, runner, date));
  const handle = runMatch(mastermindRuntime, { store, runner }, save);
  const send = async (move) => {
    unwrap(await handle.send(move));
    await handle.settled();
  };
  const code = save.record.moves[0].move.code;
  return {
    handle,
    code,
    miss: () => send({ type: "guess", code: code.slice(1) + code[0] }),
    win: () => send({ type: "guess", code }),
    resign: () => send({ type: "resign" }),
  };
}

function sitOn(store, today, date = today) {
  setClock("UTC", `${today}T12:00Z`);
  return sit(store, date);
}

const streak = async (store, date?) => (await dailyStanding(store, mastermindDaily, date)).streak;

test("a date's dailies never change", async () => {
  const store = createMemoryStore();
  const { record } = unwrap(
    await openDaily(store, minesweeperDaily, createInlineRunner(minesweeperJobs), "2026-03-29"),
  );
  expect(record.rules).toMatchObject({ width: 16, mines: 40, noGuess: true });
  const { code } = await sit(store, "2026-03-29");
  await expect(`${code}\n${formatLayout(record.setup.layout)}`).toMatchFileSnapshot(
    "../golden/dailies-2026-03-29.txt",
  );
  expect((await sit(store, "2026-03-30")).code).not.toBe(code);
});

test("asking again resumes the daily, and then shows its result without the code", async () => {
  const store = createMemoryStore();
  await (await sit(store, "2026-03-29")).miss();
  const resumed = await sit(store, "2026-03-29");
  expect(resumed.handle.snapshot().view.round.rows).toHaveLength(1);
  expect((await dailyStanding(store, mastermindDaily, "2026-03-29")).share).toBeNull();
  await resumed.win();
  expect((await sit(store, "2026-03-29")).handle.snapshot().status.over).toBe(true);
  expect((await dailyStanding(store, mastermindDaily, "2026-03-29")).share).toBe(
    "Pegbox daily Mastermind 2026-03-29\n2/10\n○○○○\n●●●●",
  );
});

test("the text to share gives skill and luck, if the coach can", async () => {
  const store = createMemoryStore();
  await (await sit(store, "2026-03-29")).win();
  const shared = async (jobs) =>
    (await dailyStanding(store, mastermindDaily, "2026-03-29", createInlineRunner(jobs))).share;
  expect(await shared(mastermindJobs)).toMatch(/●●●●\nSkill 100%, luck \+3\.65$/);
  expect(await shared({})).toMatch(/●●●●$/);
});

test("the calendar has each day under its weekday, and how it went", async () => {
  const store = createMemoryStore();
  await (await sitOn(store, "2028-02-01")).win();
  await (await sitOn(store, "2028-02-02")).resign();
  await (await sitOn(store, "2028-02-05", "2028-02-03")).win();
  await (await sitOn(store, "2028-02-05")).miss();
  const { title, weeks } = (await loadCalendar(store, mastermindDaily.adapter))("2028-02-17");
  expect(title).toBe("February 2028");
  expect(weeks[0].map((day) => day?.state).join()).toBe(",won,lost,solved,open,begun,future");
  expect(
    weeks
      .at(-1)
      .map((day) => day?.day)
      .join(),
  ).toBe("28,29,,,,,");
});

test("a daily finished after midnight keeps its date", async () => {
  const store = createMemoryStore();
  setClock("Pacific/Auckland", "2026-06-01T23:59:00+12:00");
  const late = await sit(store);
  setClock("Pacific/Auckland", "2026-06-02T00:03:00+12:00");
  await late.win();
  expect(await dailyStanding(store, mastermindDaily)).toMatchObject({
    date: "2026-06-02",
    attempt: null,
    streak: { current: 1 },
  });
  expect((await dailyStanding(store, mastermindDaily, "2026-06-01")).share).toContain("2026-06-01");
});

test.each([
  ["Europe/London", ["2026-03-28T23:50Z", "2026-03-29T00:10Z", "2026-03-30T00:10+01:00"]],
  [
    "America/New_York",
    ["2026-10-31T00:10-04:00", "2026-11-01T23:50-05:00", "2026-11-02T23:50-05:00"],
  ],
  // Here the clocks skip midnight itself.
  [
    "America/Santiago",
    ["2026-09-05T23:59-04:00", "2026-09-06T01:00-03:00", "2026-09-07T00:00-03:00"],
  ],
])("a streak runs through the change of clocks in %s", async (zone, times) => {
  const store = createMemoryStore();
  for (const time of times) {
    setClock(zone, time);
    expect(localDate()).toBe(time.slice(0, 10));
    await (await sit(store)).win();
  }
  expect(await streak(store)).toEqual({ current: 3, longest: 3, played: 3, won: 3 });
});

test("a missed day, a loss or help ends a streak", async () => {
  const store = createMemoryStore();
  for (const date of ["2025-12-31", "2026-01-01", "2026-01-04", "2026-01-06"])
    await (await sitOn(store, date)).win();
  await (await sitOn(store, "2026-01-05")).resign();
  const helped = await sitOn(store, "2026-01-07");
  helped.handle.noteHelp("hint");
  await helped.win();
  const days = [1, 2, 3, 4, 5, 6, 7].map(
    async (day) => (await streak(store, `2026-01-0${day}`)).current,
  );
  expect(await Promise.all(days)).toEqual([2, 2, 0, 1, 0, 1, 0]);
});

test("a second window cannot better a result", async () => {
  const store = createMemoryStore();
  setClock("UTC", "2026-01-01T10:00Z");
  const [first, second] = [await sit(store), await sit(store)];
  await first.resign();
  setClock("UTC", "2026-01-01T10:01Z");
  await second.win();
  expect(await streak(store)).toMatchObject({ played: 1, won: 0 });
});

test("a daily started on another date plays, and adds nothing to the daily figures", async () => {
  const store = createMemoryStore();
  for (const date of ["2026-01-02", "2026-01-03", "2026-01-01"])
    await (await sitOn(store, "2026-01-02", date)).win();
  for (const date of ["2026-01-02", "2026-01-03"])
    expect(await streak(store, date)).toEqual({ current: 1, longest: 1, played: 1, won: 1 });
  expect(await dailyStanding(store, mastermindDaily, "2026-01-03")).toMatchObject({
    onTime: false,
    attempt: { outcome: "won" },
  });
});

test("a daily is on time by the date where it was started, or in an older record by its time", async () => {
  const store = createMemoryStore();
  setClock("Pacific/Auckland", "2026-03-02T08:00+13:00");
  await (await sit(store)).win();
  setClock("UTC", "2026-03-02T12:00Z");
  await storeAll(
    store,
    codeGame("on-time", ["RGYB"], { daily: "2026-03-01" }),
    codeGame("early", ["RGYB"], { daily: "2026-03-03" }),
  );
  expect(await streak(store)).toEqual({ current: 2, longest: 2, played: 2, won: 2 });
});

test("opening a daily early does not use it up, and opening it on time keeps its date", async () => {
  const store = createMemoryStore();
  await (await sitOn(store, "2026-01-01", "2026-01-02")).handle.close();
  await (await sitOn(store, "2026-01-02")).handle.close();
  expect((await dailyStanding(store, mastermindDaily)).attempt).toBeNull();
  await (await sitOn(store, "2026-01-03", "2026-01-02")).win();
  expect(await streak(store)).toMatchObject({ current: 1 });
});

test("a daily played in two windows keeps the result that came first, whatever its id", async () => {
  const store = createMemoryStore();
  await (await sitOn(store, "2026-01-01")).miss();
  const [first, second] = [await sit(store), await sit(store)];
  await first.miss();
  await second.win();
  expect((await dailyStanding(store, mastermindDaily)).share).toContain("2/10");
  setClock("UTC", "2026-01-01T12:01Z");
  await first.win();
  expect((await dailyStanding(store, mastermindDaily)).share).toContain("2/10");
  expect((await readHistory(store, GAMES)).finished).toMatchObject([
    { helped: true },
    { helped: false },
  ]);

  await storeAll(store, codeGame("0mm7q1x2a-c0ffee", ["RGYB"], { daily: "2026-03-01" }));
  expect((await dailyStanding(store, mastermindDaily, "2026-03-01")).share).toContain("1/10");
});

test("a lost daily cannot be deleted and then won for the streak", async () => {
  const store = createMemoryStore();
  await (await sitOn(store, "2026-01-01")).resign();
  unwrap(await deleteMatch(store, (await readHistory(store, GAMES)).finished[0]));
  await (await sit(store)).win();
  expect(await dailyStanding(store, mastermindDaily)).toMatchObject({
    share: expect.stringContaining("1/10, with help"),
    streak: { current: 0, won: 0 },
  });
});

test("reads every real date, and no other", () => {
  const dates = fc.date({
    min: new Date("1900-01-01"),
    max: new Date("9999-01-01"),
    noInvalidDate: true,
  });
  fc.assert(
    fc.property(dates, (time) => {
      const date = time.toISOString().slice(0, 10);
      expect(parseDate(` ${date.replaceAll("-0", "/")} `)).toEqual({ ok: true, value: date });
    }),
    { seed: 1 },
  );
  for (const text of ["2026-02-29", "2026-13-01", "2026-01-00", "01/02/2026", ""])
    expect(parseDate(text).ok).toBe(false);
});
