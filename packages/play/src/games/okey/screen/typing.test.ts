import { unwrap } from "@pegbox/core";
import { expect, it } from "vitest";
import { createSignal } from "../../../frame/signal.ts";
import { createMemoryStore } from "../../../frame/store.ts";
import { DEFAULT_CHOICE, newGuidedMatch, newOkeyMatch } from "../choice.ts";
import { createPaceKey } from "../pace.ts";
import { openScreen, slots } from "../test/screens.ts";
import { pressKey } from "./actions.ts";

it("starts with the rack sorted", () => {
  const { screen } = openScreen(unwrap(newOkeyMatch(DEFAULT_CHOICE, "3")));
  const dealt = slots(screen);
  screen.sort("melds");
  expect(slots(screen)).toEqual(dealt);
});

it.each([
  ["k5", "K5"],
  ["R13", "R13"],
  ["r1", "R1"],
  ["k10", "K10"],
  ["5k", "K5"],
  ["9", "Y9"],
  ["j", "F"],
  ["k5b3", "B3"],
  ["y46", "Y6"],
  ["r12", null],
  ["k1", null],
])("typing %s chooses %s", (keys, tile) => {
  const { screen, now } = openScreen(newGuidedMatch());
  for (const key of keys) pressKey(screen, key);
  expect(now().chosen).toBe(tile);
});

it("throws nothing after a tile that is not held was typed, however often Enter is pressed", async () => {
  const { handle, screen, now } = openScreen(newGuidedMatch());
  for (const key of [..."r12", "Enter", "Enter"]) pressKey(screen, key);
  await handle.settled();
  expect([now().snapshot.moves, now().remark.tone]).toEqual([0, "refusal"]);
  pressKey(screen, "Backspace");
  expect(now().chosen).toBe("R1");
});

it("changes the pace by B, unless a number follows", () => {
  const { screen, now } = openScreen(newGuidedMatch());
  const pace = createSignal("normal");
  const paceKey = createPaceKey(pace, createMemoryStore());
  const press = (key) => pressKey(screen, key, paceKey.takeBack) || paceKey.press();
  press("b");
  expect(pace.snapshot()).toBe("fast");
  press("3");
  expect([pace.snapshot(), now().chosen]).toEqual(["normal", "B3"]);
});
