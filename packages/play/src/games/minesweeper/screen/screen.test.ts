import { unwrap } from "@pegbox/core";
import { makeRules, minesweeper } from "@pegbox/core/minesweeper";
import { say } from "@pegbox/messages";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { findOpen } from "../../../frame/saves.ts";
import { createMemoryStore } from "../../../frame/store.ts";
import golden from "../golden/preference-1.json" with { type: "json" };
import * as play from "../index.ts";
import { openScreen, runner } from "./test/openScreen.ts";

const remarkIn = (viewModel) => say(play.remarkOf(viewModel).message);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it("reveals, flags, chords and wins, with the figures of the game", async () => {
  const { type } = openScreen();
  expect((await type("HK ", 2000)).rows).toEqual(["001...", "001...", "001..."]);
  expect(remarkIn(await type("llj "))).toMatch("needs 1 flag");
  const end = await type("lfh lk l jj ");
  expect(end.rows).toEqual(["001110", "001F21", "00112F"]);
  expect(play.promptOf(end)).toBe("You won in 2.00 s, with a known board.");
  expect(play.figuresOf(end.snapshot.view).map(({ value }) => value)).toEqual([
    "2.00 s",
    "5",
    "2.50",
    "7",
    "71%",
  ]);
});

it("leaves pauses out of the time, and with no UI state resumes from the last move's clock", async () => {
  const { type, handle, store } = openScreen();
  await type("", 9000);
  await type("HK ", 1000);
  expect((await type("pLf", 60_000)).snapshot.view.clicks).toBe(1);
  await type("p", 500);
  expect((await type("Lf", 7000)).snapshot.view.clock).toBe(1500);
  await handle.close();
  const resumed = openScreen(
    { ...(await findOpen(store, minesweeper)).save!, screenState: null },
    { store },
  );
  await resumed.type("", 250);
  expect((await resumed.type("f")).snapshot.view.clock).toBe(1750);
});

it("keeps quick presses in order over a slow line, and remembers question marks", async () => {
  const { type, store } = openScreen(undefined, { lag: 100 });
  expect((await type("mffhfHK ", 50)).pending).toEqual([[0, 0]]);
  const viewModel = await type("", 1000);
  expect([viewModel.rows[1], viewModel.pending]).toEqual(["001?..", []]);
  expect((await openScreen(undefined, { store }).type("")).questionMarks).toBe(true);
});

it("gives hints and odds that do not trust flags, and marks the game as helped", async () => {
  const { type } = openScreen();
  await type("HK lllf");
  const viewModel = await type("ti");
  expect(viewModel.snapshot.help).toEqual(expect.arrayContaining(["hint", "odds"]));
  expect([...viewModel.lights.values()]).toEqual(expect.arrayContaining(["safe", "number"]));
  expect([0, 1, 2].map((row) => play.chanceAt(viewModel, [row, 3]))).toEqual([0, 1, 0]);
  expect(play.figureAt(viewModel, [0, 5])).toBeUndefined();
  expect(remarkIn(await type("HK"))).toMatch("safe");
  const lost = await type("lllj ");
  expect(lost.rows[0]).toBe("001!..");
  expect([lost.odds, remarkIn(lost)]).toEqual([null, expect.stringMatching("was a safe move")]);
});

it("autoplays a no-guess board to a win, and stops when the player steps in", async () => {
  const rules = unwrap(makeRules({ level: "intermediate", noGuess: true }));
  const { type } = openScreen(unwrap(await play.newMinesweeperMatch(rules, runner, "a")));
  await type("a", 1000);
  const { moves } = (await type("p")).snapshot;
  expect((await type("p", 5000)).snapshot.moves).toBe(moves);
  const end = await type("a", 200_000);
  expect([play.promptOf(end), end.autoplaying]).toEqual([
    expect.stringMatching(/won.*autoplay/),
    false,
  ]);
});

it("gives no help under a referee, and no moves to a spectator", async () => {
  const refereed = openScreen(undefined, { snapshot: { refereed: true } });
  for (const help of ["hint", "toggleOdds", "toggleAutoplay"] as const) refereed.screen[help]();
  refereed.screen.pause(true);
  expect(await refereed.type("toap", 5000)).toMatchObject({
    hint: null,
    odds: null,
    paused: false,
    snapshot: { moves: 0 },
  });
  const watching = openScreen(undefined, { snapshot: { viewer: "spectator" } });
  expect((await watching.type(" fuya", 5000)).snapshot.moves).toBe(0);
});

it("asks before giving up, and an abandoned game is not offered again", async () => {
  const { type, handle, store } = openScreen();
  expect((await type("fu y")).snapshot.status.over).toBe(false);
  await play.abandon(handle);
  await handle.close();
  expect((await findOpen(store, minesweeper)).save).toBeNull();
});

it("reads the golden choice of rules", async () => {
  const store = createMemoryStore();
  await store.write("preferences", "minesweeper", JSON.stringify(golden));
  expect(await play.lastChoice.recall(store)).toEqual(golden.value);
});

it("counts every click that changes nothing, in the record", async () => {
  const { type, handle, store } = openScreen();
  // On a blank, a flag on a blank, a chord that lacks flags, one on a hidden cell, and on a flag.
  await type("HK  fll lcf ");
  expect((await type("f")).snapshot).toMatchObject({ moves: 3, view: { clicks: 8 } });
  await handle.close();
  expect((await findOpen(store, minesweeper)).save?.state.clicks).toBe(8);
  const resumed = openScreen((await findOpen(store, minesweeper)).save!, { store });
  await resumed.type("c");
  expect((await resumed.type("uy")).snapshot.view.clicks).toBe(9);
});

it("asks before a restart that would give up a game, paused or not", async () => {
  const { type, screen } = openScreen();
  const run = vi.fn();
  const [restart] = play.askingFirst(screen, [{ key: play.RESTART_KEY, label: "", run }]);
  restart.run();
  expect(run).toHaveBeenCalledTimes(1);
  for (const keys of ["HK ", "p"]) {
    await type(keys);
    restart.run();
    restart.run();
    expect(play.promptOf(screen.snapshot())).toBe("Give up this game for a new board?");
    expect((await type(" y")).snapshot.moves).toBe(1);
  }
  expect(run).toHaveBeenCalledTimes(1);
  restart.run();
  await type("y");
  expect(run).toHaveBeenCalledTimes(2);
});

it("asks before the computer takes over a person's game, and marks its moves", async () => {
  const { type } = openScreen();
  expect((await type("HK ")).snapshot.view.last?.auto).toBeUndefined();
  expect((await type("aa", 5000)).snapshot).toMatchObject({ moves: 1, help: [play.KNOWN_BOARD] });
  const { view } = (await type("y", 5000)).snapshot;
  expect([view.ending?.outcome, view.last?.auto]).toEqual(["won", true]);
});

it("plays out in batches, with a save between them, and can be stopped there", async () => {
  const rules = unwrap(makeRules({ size: 40 }));
  const { screen, handle, store } = openScreen(
    unwrap(await play.newMinesweeperMatch(rules, runner, "a")),
  );
  // Each move takes a millisecond.
  handle.subscribe(() => vi.setSystemTime(Date.now() + 1));
  screen.playOut();
  for (let batch = 0; batch < 3; batch++) await vi.advanceTimersToNextTimerAsync();
  screen.close();
  const { moves, status } = handle.snapshot();
  expect(status.over).toBe(false);
  expect((await findOpen(store, minesweeper)).save?.record.moves.length).toBeGreaterThan(30);
  await vi.runAllTimersAsync();
  expect(handle.snapshot().moves).toBe(moves);
});
