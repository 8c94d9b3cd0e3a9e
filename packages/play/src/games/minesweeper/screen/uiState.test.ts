import { minesweeper } from "@pegbox/core/minesweeper";
import { m } from "@pegbox/messages/minesweeper-screen";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { findOpen } from "../../../frame/saves.ts";
import golden from "../golden/desk-1.json" with { type: "json" };
import { elapsed } from "../index.ts";
import { openScreen } from "./test/openScreen.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Opens the stored game some time after its program died without warning. */
async function reload({ store }, { away = 0, snapshot = {}, changes = {} } = {}) {
  await vi.advanceTimersByTimeAsync(0);
  const later = Date.now() + away;
  vi.clearAllTimers();
  vi.setSystemTime(later);
  return openScreen(
    { ...(await findOpen(store, minesweeper)).save!, ...changes },
    { store, snapshot },
  );
}

const timeOn = ({ screen }) => elapsed(screen.snapshot().timer);

it("stores the golden UI state, and comes back from it paused at the same time", async () => {
  const game = openScreen();
  await game.type("HK f", 15_000);
  game.screen.keepTools(golden.tools);
  await game.type("ip");
  const again = await reload(game, { away: 60_000 });
  expect(again.handle.screenState).toEqual(golden);
  expect(await again.type("", 5000)).toMatchObject({
    paused: true,
    tools: golden.tools,
    odds: { current: true },
  });
  expect(timeOn(again)).toBe(15_000);
  await again.type("p", 500);
  expect((await again.type("Lf")).snapshot.view).toMatchObject({ clock: 15_500, clicks: 3 });
});

it("gives back no time for a reload, and charges at most a second for a crash", async () => {
  let game = openScreen();
  await game.type("HK ", 15_400);
  for (const time of [15_400, 16_100, 16_800]) {
    game = await reload(game);
    expect(timeOn(game)).toBe(time);
    await game.type("", 700);
  }
  expect(timeOn(await reload(game, { away: 86_400_000 }))).toBe(17_800);
});

it("stops the timer exactly on closing", async () => {
  const game = openScreen();
  await game.type("HK ", 15_400);
  game.screen.close();
  expect(vi.getTimerCount()).toBe(0);
  expect(timeOn(await reload(game, { away: 86_400_000 }))).toBe(15_400);
});

it.each([[{ ...golden, format: 2 }], [{ ...golden, played: -1 }], ["desk"]])(
  "starts from a fresh UI state in place of %j",
  async (screenState) => {
    const game = openScreen();
    await game.type("HK ");
    const again = await reload(game, { changes: { screenState } });
    expect([again.screen.snapshot().paused, timeOn(again)]).toEqual([false, 0]);
  },
);

it("does not count the wasted clicks of an outdated UI state twice", async () => {
  const game = openScreen();
  await game.type("HK fLf");
  const again = await reload(game, { changes: { screenState: golden } });
  expect((await again.type("f")).snapshot.view.clicks).toBe(4);
});

it("stops the timer and hides the board while it is covered, and keeps a pause", async () => {
  const game = openScreen();
  await game.type("HK ", 1000);
  game.screen.cover(true);
  expect((await game.type("", 60_000)).paused).toBe(true);
  const again = await reload(game);
  expect([again.screen.snapshot().paused, timeOn(again)]).toEqual([false, 1000]);
  await again.type("p");
  again.screen.cover(true);
  again.screen.cover(false);
  expect(again.screen.snapshot().paused).toBe(true);
});

it("takes no move before a race starts, and times it from then, whatever happens", async () => {
  const snapshot = { refereed: true, startsAt: Date.now() + 3000 };
  const game = openScreen(undefined, { snapshot });
  expect(await game.type("HK fuy", 2999)).toMatchObject({
    snapshot: { moves: 0 },
    remark: { message: m.beforeStart() },
  });
  expect(timeOn(game)).toBe(0);
  await game.type("", 2001);
  expect((await game.type(" ")).snapshot.view).toMatchObject({ clock: 2000, clicks: 1 });
  game.screen.cover(true);
  expect((await game.type("", 1000)).paused).toBe(false);
  expect(timeOn(await reload(game, { away: 20_000, snapshot }))).toBe(23_000);
});
