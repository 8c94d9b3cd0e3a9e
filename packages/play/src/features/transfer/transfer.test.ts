import { readFileSync } from "node:fs";
import { unwrap } from "@pegbox/core";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { changeSettings, DEFAULT_SETTINGS, settings } from "../../frame/settings/index.ts";
import { createMemoryStore } from "../../frame/store.ts";
import { GAMES } from "../../games.ts";
import { readHistory } from "../history/history.ts";
import { CLEARING, codeGame, lostRace, mineGame, okeyMatch, storeAll } from "../test/matches.ts";
import { exportAll } from "./export.ts";
import { checkExportSize } from "./file.ts";
import { describeImport, importAll } from "./import.ts";

const GOLDEN = readFileSync(new URL("../golden/export-1.json", import.meta.url), "utf8");
const DARK = { ...DEFAULT_SETTINGS, theme: "dark" };

const storeOf = (...matches) => storeAll(createMemoryStore(), ...matches);
const textOf = async (store) => unwrap(await exportAll(store, GAMES)).text;
const idsIn = async (store) => JSON.parse(await textOf(store)).records.map(({ id }) => id);

test("a file of format 1 is read, and written again byte for byte", async () => {
  const store = createMemoryStore();
  expect(unwrap(await importAll(store, GAMES, GOLDEN))).toEqual({
    added: 5,
    updated: 0,
    unchanged: 0,
    preferences: 1,
    kept: [],
  });
  expect(await textOf(store)).toBe(GOLDEN);
  expect(await settings.recall(store)).toEqual(DARK);
});

test("exports every record and preference, but no seat token or damaged save", async () => {
  const store = await storeOf(
    codeGame("code", ["RGBY", "RGYB"], { daily: "2026-03-01" }),
    codeGame("open", ["RGBY"], { challenge: true }),
    mineGame("mines", CLEARING),
    lostRace("race"),
  );
  await changeSettings(store, DARK);
  await store.write("tables", "seat", '{"format":1,"token":"secret"}');
  await store.write("okey/open", "broken", "{");
  const { text, ...counts } = unwrap(await exportAll(store, GAMES));
  expect(counts).toEqual({ games: 4, preferences: 1, unreadable: 1 });
  expect(text).not.toContain("secret");
});

test("repeating an import writes nothing, and the history after one opens no record", async () => {
  const store = await storeOf(okeyMatch("own", 3));
  await readHistory(store, GAMES);
  await importAll(store, GAMES, GOLDEN);
  const [read, write] = [vi.spyOn(store, "read"), vi.spyOn(store, "write")];
  await readHistory(store, GAMES);
  expect(read.mock.calls.filter(([collection]) => collection !== "cache")).toEqual([]);
  expect(unwrap(await importAll(store, GAMES, GOLDEN))).toMatchObject({
    added: 0,
    unchanged: 5,
    preferences: 0,
  });
  expect(write).not.toHaveBeenCalled();
});

test("a longer or finished record beats its earlier state, and help is never forgotten", async () => {
  const early = await storeOf(codeGame("a", ["RGBY"], { help: ["hint"] }));
  const earlyText = await textOf(early);
  await importAll(early, GAMES, await textOf(await storeOf(codeGame("a", ["RGBY", "RGYB"]))));
  expect(unwrap(await importAll(early, GAMES, earlyText)).unchanged).toBe(1);
  expect(await readHistory(early, GAMES)).toMatchObject({
    finished: [{ id: "a", helped: true }],
    unfinished: [],
  });
});

test("however two devices played on, swapping files keeps each branch once", async () => {
  const guesses = fc.array(fc.constantFrom("RGBY", "PWCM"), { maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(guesses, guesses, async (ours, theirs) => {
      const [a, b] = [await storeOf(codeGame("a", ours)), await storeOf(codeGame("a", theirs))];
      const forked = !`${ours}`.startsWith(`${theirs}`) && !`${theirs}`.startsWith(`${ours}`);
      for (const [from, to] of [
        [a, b],
        [b, a],
        [a, b],
        [b, a],
      ]) {
        unwrap(await importAll(to, GAMES, await textOf(from)));
        expect(await idsIn(to)).toHaveLength(forked ? 2 : 1);
      }
      // A branch that is played on is carried on, and not kept a second time.
      await importAll(a, GAMES, await textOf(await storeOf(codeGame("a", [...theirs, "RGYB"]))));
      expect((await idsIn(a)).length).toBe(`${theirs}`.startsWith(`${ours}`) ? 1 : 2);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test("keeps the preferences that are set here, and a save that it cannot read", async () => {
  const store = createMemoryStore();
  await changeSettings(store, DEFAULT_SETTINGS);
  await store.write("mastermind/finished", "code", '{"format":2}');
  expect(unwrap(await importAll(store, GAMES, GOLDEN))).toMatchObject({ added: 5, preferences: 0 });
  expect(await settings.recall(store)).toEqual(DEFAULT_SETTINGS);
  expect(await store.read("mastermind/finished", "code")).toBe('{"format":2}');
});

test("takes each setting that is not set here, and says when it has kept one", async () => {
  const [store, other] = [createMemoryStore(), createMemoryStore()];
  await changeSettings(store, { sound: true, motion: "full" });
  await changeSettings(other, { theme: "dark", motion: "reduced" });
  const imported = unwrap(await importAll(store, GAMES, await textOf(other)));
  expect(await settings.recall(store)).toEqual({ ...DARK, sound: true, motion: "full" });
  expect(imported.kept).toEqual(["motion"]);
  expect(describeImport(imported)).toBe(
    "Imported 1 preference. Kept 1 preference that you had set otherwise here.",
  );
});

test("settings that do not say which were chosen keep those that differ from the defaults", async () => {
  const store = createMemoryStore();
  const value = { ...DEFAULT_SETTINGS, sound: true };
  await store.write("preferences", "settings", JSON.stringify({ format: 1, value }));
  await importAll(store, GAMES, GOLDEN);
  expect(await settings.recall(store)).toEqual({ ...DARK, sound: true });
});

test("help taken on two devices stays with the seats that took it", async () => {
  const seats = [{ name: "A" }, { name: "B" }];
  const hinted = (...helpBySeat) =>
    storeOf(codeGame("a", ["RGBY"], { seats, help: ["hint"], helpBySeat }));
  const store = await hinted(["hint"], []);
  await importAll(store, GAMES, await textOf(await hinted([], ["hint"])));
  expect((await readHistory(store, GAMES)).unfinished).toMatchObject([
    { helpedPlayers: ["A", "B"] },
  ]);
});

test.each([1, 2, 3, 4, 5, 6, 7])("undoes everything if change %i fails", async (failing) => {
  const store = await storeOf(codeGame("code", ["RGBY"]), codeGame("open", []));
  const before = await textOf(store);
  let changes = 0;
  const flaky =
    (change) =>
    (...args) =>
      ++changes === failing ? Promise.reject(new Error("full")) : change(...args);
  const imported = await importAll(
    { ...store, write: flaky(store.write), remove: flaky(store.remove) },
    GAMES,
    GOLDEN,
  );
  expect(imported.error.reason).toBe("The import failed (full). Nothing was changed.");
  expect(await textOf(store)).toBe(before);
});

test("refuses a bad file with the cause, before writing anything", async () => {
  const store = createMemoryStore();
  const write = vi.spyOn(store, "write");
  const causeOf = async (text) => (await importAll(store, GAMES, text)).error.code;
  for (let at = 0; at < GOLDEN.length - 1; at += 7)
    expect(await causeOf(GOLDEN.slice(0, at))).toBe("cut-off");
  for (const text of ["[]", "null", "a,b\n1,2", '{"format":1}'])
    expect(await causeOf(text)).toBe("foreign");
  expect(await causeOf(GOLDEN.replace('"format":1', '"format":2'))).toBe("newer-format");
  expect(await causeOf(GOLDEN.replace('"game":"okey"', '"game":"chess"'))).toBe("other-game");
  expect(await causeOf(GOLDEN.replace('"cell":[0,0]', '"cell":[0,99]'))).toBe("illegal-move");
  expect(await causeOf(GOLDEN.replace('"id":"race"', '"id":"../race"'))).toBe("malformed");
  expect(await causeOf(GOLDEN.replace('"settings"', '"../settings"'))).toBe("malformed");
  expect(checkExportSize(300e6).error.reason).toContain("300 MB");
  expect(write).not.toHaveBeenCalled();
});

test("reads the file as editors save it", async () => {
  const pretty = JSON.stringify(JSON.parse(GOLDEN), null, 2).replaceAll("\n", "\r\n");
  const wide = () => Buffer.from(`\uFEFF${GOLDEN}`, "utf16le");
  for (const file of [Buffer.from(`\uFEFF${pretty}`), wide(), wide().swap16()]) {
    const store = createMemoryStore();
    unwrap(await importAll(store, GAMES, file));
    expect(await textOf(store)).toBe(GOLDEN);
  }
});
