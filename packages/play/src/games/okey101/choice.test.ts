import { expect, it } from "vitest";
import { createMemoryStore } from "../../frame/store.ts";
import { DEFAULT_CHOICE, lastChoice } from "./choice.ts";
import golden from "./golden/preference-1.json" with { type: "json" };

it.each([
  [golden, golden.value],
  [{ format: 1, value: { ...golden.value, seats: ["human", "easy"] } }, DEFAULT_CHOICE],
  [{ format: 1, value: { ...golden.value, hands: 0 } }, DEFAULT_CHOICE],
])("reads the last choice %j", async (stored, choice) => {
  const store = createMemoryStore();
  await store.write("preferences", "okey101", JSON.stringify(stored));
  expect(await lastChoice.recall(store)).toEqual(choice);
});
