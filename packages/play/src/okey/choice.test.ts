import { unwrap } from "@pegbox/core";
import { okey } from "@pegbox/core/okey";
import { expect, it } from "vitest";
import { sitDown } from "../localSitting.ts";
import { findOpen } from "../saves.ts";
import { createMemoryStore } from "../store.ts";
import { createInlineThinker } from "../thinker.ts";
import { DEFAULT_CHOICE, lastChoice, newOkeyMatch } from "./choice.ts";
import pace from "./golden/pace-1.json" with { type: "json" };
import golden from "./golden/preference-1.json" with { type: "json" };
import { okeyJobs } from "./jobs/index.ts";
import { okeyKit } from "./kit.ts";
import { lastPace } from "./pace.ts";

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
  await sitDown(okeyKit, { store, thinker: createInlineThinker(okeyJobs) }, save).close();
  expect((await findOpen(store, okey)).save).toMatchObject(save);
});
