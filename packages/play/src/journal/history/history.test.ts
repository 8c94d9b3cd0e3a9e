import { unwrap } from "@pegbox/core";
import { expect, test, vi } from "vitest";
import { createMemoryStore } from "../../store.ts";
import {
  CLEARING,
  COMPUTER,
  codeGame,
  lostRace,
  mineGame,
  NOON,
  shelve,
  YOU,
} from "../test/matches.ts";
import { findMatch, readHistory } from "./history.ts";
import { tagsOf } from "./words.ts";

const recordReads = (spy) => spy.mock.calls.filter(([shelf]) => shelf !== "cache");

test("sums up each match, the latest first, with the unfinished apart", async () => {
  const at = (hours) => ({ startedAt: NOON + hours * 3_600_000 });
  const store = await shelve(
    createMemoryStore(),
    lostRace("race"),
    codeGame("won", ["RGBY", "RGYB"], { ...at(1), help: ["hint"] }),
    codeGame("quit", ["resign"], at(2)),
    codeGame("set", ["RGYB"], { ...at(3), seats: [YOU, COMPUTER] }),
    codeGame("table", ["RGYB"], { ...at(4), seats: [{ name: "A" }, { name: "B" }], seat: 1 }),
    mineGame("cleared", CLEARING, at(5)),
    codeGame("open", ["RGBY"]),
  );
  const { finished, unfinished } = await readHistory(store);
  expect(finished.map((each) => [each.id, each.outcome, each.result, ...tagsOf(each)])).toEqual([
    ["cleared", "won", "Cleared in 1.00 s"],
    ["table", "won", "Broken in 1 guess", "online"],
    ["set", null, "Your code fell in 1 guess"],
    ["quit", "gave-up", "Gave up after 0 guesses"],
    ["won", "won", "Broken in 2 guesses", "with help"],
    ["race", "lost", "A rival cleared it first", "online"],
  ]);
  expect(unfinished).toMatchObject([{ id: "open", result: "1 guess so far", outcome: null }]);
});

test("opens only the records that have changed", async () => {
  const store = await shelve(
    createMemoryStore(),
    codeGame("a", ["RGYB"]),
    codeGame("b", ["RGYB"]),
    codeGame("c", []),
  );
  await readHistory(store);
  await shelve(store, codeGame("c", ["RGBY"]));
  await store.remove("mastermind/finished", "a");
  const read = vi.spyOn(store, "read");
  expect(await readHistory(store)).toMatchObject({
    finished: [{ id: "b" }],
    unfinished: [{ moves: 2 }],
  });
  expect(recordReads(read)).toEqual([["mastermind/open", "c"]]);
});

test("an index that is cut off, edited or of another format is made again", async () => {
  const store = await shelve(createMemoryStore(), codeGame("a", ["RGYB"]));
  const right = await readHistory(store);
  const index = await store.read("cache", "mastermind-finished");
  await expect(index).toMatchFileSnapshot("../golden/index-1.json");
  for (const wrong of [
    index.slice(0, 90),
    index.replace('"won"', '"lost"'),
    index.replace(":1,", ":2,"),
    "null",
  ]) {
    await store.write("cache", "mastermind-finished", wrong);
    expect(await readHistory(store)).toEqual(right);
    expect(await store.read("cache", "mastermind-finished")).toBe(index);
  }
});

test("counts a damaged record, and needs no store that can be written", async () => {
  const store = await shelve(createMemoryStore(), codeGame("a", ["RGYB"]));
  await store.write("okey/finished", "b", "{");
  store.write = () => Promise.reject(new Error("read-only"));
  expect(await readHistory(store)).toMatchObject({ finished: [{ id: "a" }], unreadable: 1 });
});

test("finds a match by any start of its id that no other has", async () => {
  const games = ["abc", "abcd", "xyz"].map((id) => codeGame(id, ["RGYB"]));
  const history = await readHistory(await shelve(createMemoryStore(), ...games));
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
