import { okey } from "@pegbox/core/okey";
import { expect, it } from "vitest";
import { findOpen } from "../../../frame/saves.ts";
import { createMemoryStore } from "../../../frame/store.ts";
import { newGuidedMatch } from "../choice.ts";
import format2 from "../golden/ui-state-2.json" with { type: "json" };
import golden from "../golden/ui-state-3.json" with { type: "json" };
import { COLUMNS } from "../rack.ts";
import { followGuide, openScreen, slotOf, slots } from "../test/screens.ts";

async function reopen({ handle }, store, columns?: number) {
  await handle.settled();
  await handle.close();
  return openScreen((await findOpen(store, okey)).save!, store, columns);
}

/** Gaps that rows of 11 have no room for. */
function spreadOut(screen) {
  screen.sort("melds");
  screen.move(slotOf(screen, "K5"), 29);
  screen.move(slotOf(screen, "K10"), 14);
  return slots(screen);
}

it("shows a hand's result again until it has been read", async () => {
  const store = createMemoryStore();
  const first = openScreen(newGuidedMatch(), store);
  await followGuide(first);
  await first.screen.finish();
  const second = await reopen(first, store);
  expect(second.now()).toMatchObject({ task: "result", prompt: "You won hand 1.", rack: null });
  second.screen.proceed();
  expect((await reopen(second, store)).now()).toMatchObject({ task: "draw", result: null });
});

it("keeps a rack's gaps through turning the phone, a reload and a turn's play", async () => {
  const store = createMemoryStore();
  const first = openScreen(newGuidedMatch(), store);
  const arranged = spreadOut(first.screen);
  first.screen.fit(COLUMNS.short);
  first.screen.fit(COLUMNS.full);
  expect(slots(first.screen)).toEqual(arranged);

  first.screen.fit(COLUMNS.short);
  const second = await reopen(first, store, COLUMNS.short);
  expect(slots(second.screen)).toEqual(slots(first.screen));
  await second.screen.discard(slotOf(second.screen, "Y1"));
  const third = await reopen(second, store, COLUMNS.full);
  expect(slots(third.screen)).toEqual(arranged.with(arranged.indexOf("Y1"), null));
});

it("carries over what was rearranged while the phone was turned", () => {
  const { screen } = openScreen(newGuidedMatch());
  spreadOut(screen);
  screen.fit(COLUMNS.short);
  screen.move(slotOf(screen, "K5"), 0);
  const upright = slots(screen);
  screen.fit(COLUMNS.full);
  expect(slots(screen).filter(Boolean)).toEqual(upright.filter(Boolean));
  screen.fit(COLUMNS.short);
  expect(slots(screen)).toEqual(upright);
});

it("writes the golden UI state of format 3, and reads it and format 2", async () => {
  const store = createMemoryStore();
  const { handle, screen } = openScreen(newGuidedMatch(), store);
  spreadOut(screen);
  screen.fit(COLUMNS.short);
  await screen.show();
  await handle.close();
  expect((await findOpen(store, okey)).save.screenState).toEqual(golden);
  for (const screenState of [format2, golden]) {
    const opened = openScreen({ ...newGuidedMatch(), screenState });
    expect(slots(opened.screen)).toEqual(screenState.otherRacks[0]);
  }
});

it("keeps the hand's log through a reload", async () => {
  const store = createMemoryStore();
  const first = openScreen(newGuidedMatch(), store);
  await followGuide(first);
  const { log } = first.now();
  expect(log.length).toBeGreaterThan(20);
  expect((await reopen(first, store)).now().log).toEqual(log);
});
