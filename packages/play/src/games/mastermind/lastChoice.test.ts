import { PRESETS } from "@pegbox/core/mastermind";
import { expect, it } from "vitest";
import { createMemoryStore } from "../../frame/store.ts";
import golden from "./golden/preference-1.json" with { type: "json" };
import { DEFAULT_CHOICE, lastChoice, usualChoice } from "./lastChoice.ts";

it.each([
  [
    JSON.stringify(golden),
    { rules: { ...PRESETS.classic, games: 2 }, setter: "devil", breaker: "human" },
  ],
  ['{"format":1,"value":{"setter":"kind"}}', DEFAULT_CHOICE],
  ["{", DEFAULT_CHOICE],
])("reads %s", async (text, choice) => {
  const store = createMemoryStore();
  await store.write("preferences", "mastermind", text);
  expect(await lastChoice.recall(store)).toEqual(choice);
});

it("gives a part to someone who last only watched", async () => {
  const store = createMemoryStore();
  await lastChoice.remember(store, { rules: PRESETS.super, setter: "devil", breaker: "best" });
  expect(await usualChoice(store)).toEqual({
    rules: PRESETS.super,
    setter: "devil",
    breaker: "human",
  });
});
