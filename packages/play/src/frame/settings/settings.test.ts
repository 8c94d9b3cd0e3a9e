import { expect, test } from "vitest";
import { createMemoryStore } from "../store.ts";
import { changeSettings, DEFAULT_SETTINGS, settings } from "./index.ts";

test("two windows that change settings at once keep both changes", async () => {
  const store = createMemoryStore();
  await Promise.all([
    changeSettings(store, { theme: "dark" }),
    changeSettings(store, { sound: true }),
  ]);
  expect(await settings.recall(store)).toEqual({ ...DEFAULT_SETTINGS, theme: "dark", sound: true });
  await expect(await store.read("preferences", "settings")).toMatchFileSnapshot(
    "../../features/golden/settings-1.json",
  );
});

test("a change that cannot be saved says why", async () => {
  const store = { ...createMemoryStore(), replace: () => Promise.reject(new Error("full")) };
  expect((await changeSettings(store, { sound: true })).error.reason).toContain("(full)");
});
