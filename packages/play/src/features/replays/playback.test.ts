import { unwrap } from "@pegbox/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { createInlineRunner } from "../../frame/jobRunner.ts";
import { createMemoryStore } from "../../frame/store.ts";
import { minesweeperCommentator } from "../../games/minesweeper/history/index.ts";
import { minesweeperJobs } from "../../games/minesweeper/jobs/index.ts";
import { okeyCommentator } from "../../games/okey/history/index.ts";
import { mineGame, okeyMatch, storeAll } from "../test/matches.ts";
import { openReplay, replayActions } from "./index.ts";

async function open(commentator, match) {
  const store = await storeAll(createMemoryStore(), match);
  const runner = createInlineRunner(minesweeperJobs);
  const replay = unwrap(await openReplay(store, commentator, match.record.id, runner));
  const press = (key) =>
    replayActions(replay)
      .find((action) => action.key === key)
      .run();
  const state = () => [replay.snapshot().step, replay.playback.snapshot().doing];
  return { replay, press, state };
}

/** Finds fault with every move. */
const harsh = {
  ...okeyCommentator,
  othersOnRequest: true,
  comment: async () => ({ tone: "poor", text: "No." }),
};

test("plays at the chosen speed, stops at a step by hand or at the end, and starts again", async () => {
  const { replay, press, state } = await open(harsh, okeyMatch("a"));
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  press("p");
  await vi.advanceTimersByTimeAsync(2400);
  expect(state()).toEqual([3, "playing"]);
  replay.stepBy(-1);
  await vi.advanceTimersByTimeAsync(5000);
  expect(state()).toEqual([2, "nothing"]);
  press("s");
  press("p");
  await vi.advanceTimersByTimeAsync(2400);
  expect(state()).toEqual([7, "playing"]);
  await vi.runAllTimersAsync();
  expect(state()).toEqual([replay.length, "nothing"]);
  press("p");
  expect(state()).toEqual([0, "playing"]);
  replay.close();
  expect(vi.getTimerCount()).toBe(0);
});

test("goes to a mine that was known, and then says that there is no other mistake", async () => {
  const lost = mineGame("lost", [
    [6, 4],
    [1, 1],
  ]);
  const { replay, state } = await open(minesweeperCommentator, lost);
  await replay.playback.nextMistake();
  expect(state()).toEqual([2, "nothing"]);
  await replay.playback.nextMistake();
  expect(state()).toEqual([2, "no-mistake"]);
});

test("a bot's move is graded only on request, and is never the player's mistake", async () => {
  const match = okeyMatch("a");
  const { replay, press } = await open(harsh, match);
  const bots = match.record.moves.findIndex(({ seat }) => seat === 1) + 1;
  const comment = () => replay.settled().then(() => replay.snapshot().comment?.state);
  replay.goTo(bots);
  expect(await comment()).toBeUndefined();
  press("g");
  expect(await comment()).toBe("done");
  await replay.playback.nextMistake();
  const own = match.record.moves.findIndex(({ seat }, at) => at >= bots && seat === 0) + 1;
  expect(replay.snapshot().step).toBe(own);
  replay.goTo(bots);
  press("g");
  expect(await comment()).toBeUndefined();
});

test("a step by hand calls off the search for a mistake", async () => {
  const { replay, state } = await open(harsh, okeyMatch("a"));
  const search = replay.playback.nextMistake();
  replay.goTo(9);
  await search;
  expect(state()).toEqual([9, "nothing"]);
});
