import { spawnSync } from "node:child_process";
import fs, { readdirSync, utimesSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { createFileStore } from "../src/frame/fileStore.ts";
import { scratch } from "./support/pegbox.ts";

test("entries are listed, moved with their time, and removed", async () => {
  const store = createFileStore(scratch());
  expect(await store.list("a/open")).toEqual([]);
  await store.write("a/open", "one", "text");
  const entries = await store.list("a/open");
  await store.move("a/open", "one", "a/done", "one");
  await store.move("a/open", "gone", "a/done", "gone");
  expect(await store.list("a/done")).toEqual(entries);
  expect(await store.read("a/done", "one")).toBe("text");
  await store.remove("a/done", "one");
  expect(await store.read("a/done", "one")).toBeUndefined();
});

test("of many that replace the same text at once, exactly one succeeds", async () => {
  const home = scratch();
  const texts = [..."abcdefgh"];
  const results = await Promise.all(
    texts.map((text) => createFileStore(home).replace("shelf", "key", undefined, text)),
  );
  const stored = await createFileStore(home).read("shelf", "key");
  expect(texts.filter((_, index) => results[index])).toEqual([stored]);
  expect(readdirSync(join(home, "shelf"))).toEqual(["key.json"]);
});

test("locks left by a dead process, or long ago, are swept away", async () => {
  const home = scratch();
  const store = createFileStore(home);
  await store.write("shelf", "key", "old");
  const lockOf = (pid: number) => `${store.locate("shelf", "key")}.lock.${pid}.left`;
  writeFileSync(lockOf(spawnSync(process.execPath, ["-e", "0"]).pid), "");
  writeFileSync(lockOf(process.pid), "");
  utimesSync(lockOf(process.pid), 1, 1);
  expect(await store.replace("shelf", "key", "old", "new")).toBe(true);
  expect(readdirSync(join(home, "shelf"))).toEqual(["key.json"]);
});

test("a rename that fails for a moment, as on Windows, is tried again", async () => {
  const store = createFileStore(scratch());
  const held = Object.assign(new Error("operation not permitted"), { code: "EPERM" });
  const inWrite = vi.spyOn(fs, "rename").mockImplementationOnce((_from, _to, done) => done(held));
  const inMove = vi.spyOn(fs.promises, "rename").mockRejectedValueOnce(held);
  syncBuiltinESMExports();
  onTestFinished(() => {
    vi.restoreAllMocks();
    syncBuiltinESMExports();
  });
  expect(await store.replace("open", "key", undefined, "text")).toBe(true);
  await store.move("open", "key", "finished", "key");
  expect(await store.read("finished", "key")).toBe("text");
  expect([inWrite.mock.calls.length, inMove.mock.calls.length]).toEqual([2, 2]);
});
