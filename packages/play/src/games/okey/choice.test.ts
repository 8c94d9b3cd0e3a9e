import { unwrap } from "@pegbox/core";
import { okey } from "@pegbox/core/okey";
import { expect, it } from "vitest";
import { createInlineRunner } from "../../frame/jobRunner.ts";
import { runMatch } from "../../frame/localMatch.ts";
import { findOpen } from "../../frame/saves.ts";
import { createMemoryStore } from "../../frame/store.ts";
import { DEFAULT_CHOICE, lastChoice, newOkeyMatch } from "./choice.ts";
import pace from "./golden/pace-1.json" with { type: "json" };
import golden from "./golden/preference-1.json" with { type: "json" };
import { okeyJobs } from "./jobs/index.ts";
import { lastPace } from "./pace.ts";
import { okeyRuntime } from "./runtime.ts";

it.each([
  [golden, { seats: ["human", "hard", "human"], startingScore: 10, pairsOpenSafe: true }],
  [{ format: 1, value: { ...golden.value, seats: ["human"] } }, DEFAULT_CHOICE],
])("reads the last choice %j", async (stored, choice) => {
  const store = createMemoryStore();
  await store.write("preferences", "okey", JSON.stringify(stored));
  expect(await lastChoice.recall(store)).toEqual(choice);
});

it("reads the last pace", async () => {
  const store = createMemoryStore();
  await store.write("preferences", "okey-pace", JSON.stringify(pace));
  expect(await lastPace.recall(store)).toBe("fast");
});

it("keeps a deal before any move is made", async () => {
  const store = createMemoryStore();
  const save = unwrap(newOkeyMatch(DEFAULT_CHOICE));
  await runMatch(okeyRuntime, { store, runner: createInlineRunner(okeyJobs) }, save).close();
  expect((await findOpen(store, okey)).save).toMatchObject(save);
});
