import { readFileSync } from "node:fs";
import { unwrap } from "@pegbox/core";
import { say } from "@pegbox/messages";
import { expect, test, vi } from "vitest";
import { defineCache } from "../../frame/cache.ts";
import { playedFamilies } from "../../frame/history/playedFamilies.ts";
import { describeWinners, summaryJson, tagsOf } from "../../frame/history/summaryWords.ts";
import { createMemoryStore } from "../../frame/store.ts";
import { GAMES } from "../../games.ts";
import { openStatistics } from "../statistics/statistics.ts";
import {
  CLEARING,
  COMPUTER,
  codeGame,
  correctedGame,
  lostRace,
  mineGame,
  NOON,
  okeyMatch,
  storeAll,
  YOU,
} from "../test/matches.ts";
import { deleteMatch } from "./delete.ts";
import { findMatch, readHistory } from "./history.ts";

const recordReads = (spy) => spy.mock.calls.filter(([collection]) => collection !== "cache");

test("sums up each match, the latest first, with the unfinished apart", async () => {
  const at = (hours) => ({ startedAt: NOON + hours * 3_600_000 });
  const store = await storeAll(
    createMemoryStore(),
    lostRace("race"),
    codeGame("won", ["RGBY", "RGYB"], { ...at(1), help: ["hint"] }),
    codeGame("quit", ["resign"], at(2)),
    codeGame("set", ["RGYB"], { ...at(3), seats: [YOU, COMPUTER] }),
    codeGame("table", ["RGYB"], { ...at(4), seats: [{ name: "A" }, { name: "B" }], seat: 1 }),
    mineGame("cleared", CLEARING, at(5)),
    codeGame("open", ["RGBY"]),
  );
  const { finished, unfinished } = await readHistory(store, GAMES);
  expect(
    finished.map((each) => [each.id, each.outcome, say(each.result), ...tagsOf(each).map(say)]),
  ).toEqual([
    ["cleared", "won", "Cleared in 1.00 s"],
    ["table", "won", "Broken in 1 guess", "online", "human setter"],
    ["set", null, "Your code fell in 1 guess"],
    ["quit", "gave-up", "Gave up after 0 guesses", "fair setter"],
    ["won", "won", "Broken in 2 guesses", "with help", "fair setter"],
    ["race", "lost", "A rival cleared it first", "online"],
  ]);
  expect(unfinished.map(summaryJson)).toMatchObject([
    { id: "open", result: "1 guess so far", outcome: null },
  ]);
});

test("opens only the records that have changed", async () => {
  const store = await storeAll(
    createMemoryStore(),
    codeGame("a", ["RGYB"]),
    codeGame("b", ["RGYB"]),
    codeGame("c", []),
  );
  await readHistory(store, GAMES);
  await storeAll(store, codeGame("c", ["RGBY"]));
  await store.remove("mastermind/finished", "a");
  const read = vi.spyOn(store, "read");
  expect(await readHistory(store, GAMES)).toMatchObject({
    finished: [{ id: "b" }],
    unfinished: [{ moves: 2 }],
  });
  expect(recordReads(read)).toEqual([["mastermind/open", "c"]]);
});

test("an index that is cut off, edited or of another format is made again", async () => {
  const store = await storeAll(
    createMemoryStore(),
    codeGame("a", ["RGYB"], { startedOn: "2026-03-01" }),
  );
  const right = await readHistory(store, GAMES);
  const index = await store.read("cache", "mastermind-finished");
  await expect(index).toMatchFileSnapshot("../golden/index-2.json");
  for (const wrong of [
    readFileSync(new URL("../golden/index-1.json", import.meta.url), "utf8"),
    index.slice(0, 90),
    index.replace('"won"', '"lost"'),
    index.replace(":2,", ":3,"),
    "null",
  ]) {
    await store.write("cache", "mastermind-finished", wrong);
    expect(await readHistory(store, GAMES)).toEqual(right);
    expect(await store.read("cache", "mastermind-finished")).toBe(index);
  }
});

test.each([
  { result: { code: "mastermind-history.fromAnotherVersion" } },
  { tags: [{ code: "another-area.tag" }] },
  { rules: { code: "mastermind-history.preset", params: { preset: { code: "nested.unknown" } } } },
  { rules: "Original" },
])("only the line that has %j is made again", async (unknown) => {
  const store = await storeAll(
    createMemoryStore(),
    codeGame("a", ["RGYB"]),
    codeGame("b", ["RGYB"]),
  );
  const right = await readHistory(store, GAMES);
  const index = defineCache("mastermind-finished", 2);
  const lines = await index.read(store);
  Object.assign(lines.find(([key]) => key === "a")[2], unknown);
  await index.write(store, lines);
  const read = vi.spyOn(store, "read");
  expect(await readHistory(store, GAMES)).toEqual(right);
  expect(recordReads(read)).toEqual([["mastermind/finished", "a"]]);
});

test("counts a damaged record, and needs no store that can be written", async () => {
  const store = await storeAll(createMemoryStore(), codeGame("a", ["RGYB"]));
  await store.write("okey/finished", "b", "{");
  store.write = () => Promise.reject(new Error("read-only"));
  expect(await readHistory(store, GAMES)).toMatchObject({ finished: [{ id: "a" }], unreadable: 1 });
});

test("finds a match by any start of its id that no other has", async () => {
  const games = ["abc", "abcd", "xyz"].map((id) => codeGame(id, ["RGYB"]));
  const history = await readHistory(await storeAll(createMemoryStore(), ...games), GAMES);
  expect([" X", "abc", "abcd"].map((typed) => unwrap(findMatch(history, typed)).id)).toEqual([
    "xyz",
    "abc",
    "abcd",
  ]);
  expect(["ab", "q", ""].map((typed) => findMatch(history, typed).error.code)).toEqual([
    "ambiguous",
    "no-match",
    "no-match",
  ]);
});

const historyOf = async (...matches) =>
  readHistory(await storeAll(createMemoryStore(), ...matches), GAMES);
const byId = (summaries, tell) =>
  Object.fromEntries(summaries.map((each) => [each.id, tell(each)]));
const PEOPLE = [{ name: "Player 1" }, { name: "Player 2" }];

test("neither lists nor counts a match that was only opened", async () => {
  const store = await storeAll(
    createMemoryStore(),
    codeGame("code", []),
    mineGame("board", [], { help: ["known-board"] }),
    okeyMatch("tiles", 0),
    codeGame("set", [], { seats: [YOU, COMPUTER] }),
  );
  expect((await readHistory(store, GAMES)).unfinished).toMatchObject([{ id: "set" }]);
  expect((await openStatistics(store, GAMES)).snapshot().totals).toMatchObject({
    mastermind: { unfinished: 1 },
    minesweeper: { unfinished: 0 },
    okey: { unfinished: 0 },
  });
});

test("names the winner of every finished match", async () => {
  const { finished } = await historyOf(
    codeGame("won", ["RGYB"]),
    codeGame("quit", ["resign"]),
    codeGame("shared", ["RGYB"], { seats: PEOPLE }),
    codeGame("namesake", ["resign"], { seats: [YOU, { name: "B" }], seat: 1 }),
    codeGame("away", ["RGYB"], { seats: PEOPLE, seat: 1, standIns: [1], help: ["stand-in"] }),
    mineGame("auto", CLEARING, { auto: true, help: ["autoplay"] }),
    mineGame("taken-back", CLEARING, { help: ["autoplay"] }),
    mineGame("mine", [[0, 1]]),
    lostRace("race"),
    lostRace("bot-race", { standIns: [0] }),
  );
  expect(byId(finished, describeWinners)).toEqual({
    won: "Winner: you",
    quit: "Winner: Computer",
    shared: "Winner: Player 2",
    namesake: "Winner: You",
    away: "Winner: your stand-in",
    auto: "Winner: autoplay",
    "taken-back": "Winner: you",
    mine: null,
    race: "Winner: Host",
    "bot-race": "Winner: the stand-in for Host",
  });
});

test("names the winner by the corrected rows, not by the answers given", async () => {
  const { finished } = await historyOf(correctedGame("a", PEOPLE));
  expect(finished.map((each) => [say(each.result), describeWinners(each)])).toEqual([
    ["Broken in 1 guess", "Winner: Player 2"],
  ]);
});

test("charges help to the player who took it, and names the setter", async () => {
  const devil = { name: "Computer", bot: { setter: "devil", breaker: "best" } };
  const byFirst = { seats: PEOPLE, help: ["hint"], helpBySeat: [["hint"], []] };
  const { finished } = await historyOf(
    codeGame("rival", ["RGYB"], { ...byFirst, seat: 1 }),
    codeGame("shared", ["RGYB"], byFirst),
    codeGame("older", ["RGYB"], { seats: PEOPLE, help: ["hint"] }),
    codeGame("devil", ["RGYB"], { seats: [devil, YOU] }),
    codeGame("link", ["RGYB"], { challenge: true }),
  );
  expect(byId(finished, (each) => tagsOf(each).map(say))).toEqual({
    rival: ["online", "human setter"],
    shared: ["one screen", "with help for Player 1", "human setter"],
    older: ["one screen", "with help", "human setter"],
    devil: ["devil setter"],
    link: ["challenge", "human setter"],
  });
});

test("a deleted match leaves the history, the statistics and the store", async () => {
  const store = await storeAll(
    createMemoryStore(),
    codeGame("a", ["RGYB"]),
    codeGame("b", ["resign"]),
    codeGame("c", ["RGBY"]),
  );
  await store.write("mastermind/screens", "c", "{}");
  const history = await readHistory(store, GAMES);
  for (const id of ["a", "c"]) unwrap(await deleteMatch(store, unwrap(findMatch(history, id))));
  expect(await readHistory(store, GAMES)).toMatchObject({
    finished: [{ id: "b" }],
    unfinished: [],
  });
  expect((await openStatistics(store, GAMES)).snapshot().totals.mastermind).toMatchObject({
    played: 1,
    won: 0,
  });
  expect(await store.list("mastermind/screens")).toEqual([]);

  store.remove = () => Promise.reject(new Error("read-only"));
  expect((await deleteMatch(store, unwrap(findMatch(history, "b")))).error.reason).toContain(
    "read-only",
  );
});

test("the games that were played are all that need loading", async () => {
  const store = await storeAll(createMemoryStore(), lostRace("race"), codeGame("open", ["RGBY"]));
  const played = await playedFamilies(store);
  expect(played).toEqual(["mastermind", "minesweeper"]);
  const few = { mastermind: GAMES.mastermind, minesweeper: GAMES.minesweeper };
  expect(await readHistory(store, few, played)).toEqual(await readHistory(store, GAMES));
  const sections = async (...how) => (await openStatistics(store, ...how)).snapshot().sections;
  expect(await sections(few, undefined, played)).toEqual(await sections(GAMES));
});
