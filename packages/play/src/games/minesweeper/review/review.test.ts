import { nextMoves } from "@pegbox/ai/minesweeper";
import { unwrap } from "@pegbox/core";
import { makeRules, minesweeper, rulesFor } from "@pegbox/core/minesweeper";
import { replayOf } from "@pegbox/core/minesweeper/replay";
import { judge } from "@pegbox/core/minesweeper/strict";
import { say } from "@pegbox/messages";
import { expect, onTestFinished, test, vi } from "vitest";
import { lostRace, mineGame, storeAll } from "../../../features/test/matches.ts";
import { createInlineRunner } from "../../../frame/jobRunner.ts";
import { findOpen } from "../../../frame/saves.ts";
import { until } from "../../../frame/signal.ts";
import { createMemoryStore } from "../../../frame/store.ts";
import { minesweeperJobs } from "../jobs/index.ts";
import {
  createReviewScreen,
  fileSubject,
  findSubject,
  keepPractice,
  marksOf,
  practiceFrom,
  savedSubject,
} from "./index.ts";

const layout = { rows: ["...*..", ".....*"], start: null };

/** An opening, a 50/50, a needless guess after a pause, a flag on a safe cell, and a mine. */
function game(clocks = [0, 500, 4500, 4700, 5000], trail = []) {
  const moves = [
    ["reveal", 0, 0],
    ["reveal", 1, 3],
    ["reveal", 0, 5],
    ["flag", 0, 4],
    ["reveal", 1, 5],
  ].map(([type, ...cell], at) => ({ seat: 0, at: 0, move: { type, cell, clock: clocks[at] } }));
  const setup = { seed: "review", layout };
  const record = { rules: unwrap(rulesFor(layout)), setup, seats: [{ name: "You" }], moves };
  return { ...unwrap(replayOf(record)), trail };
}

async function open(subject) {
  const screen = createReviewScreen(subject, createInlineRunner(minesweeperJobs), 10);
  onTestFinished(screen.close);
  await until(screen, ({ review }) => review?.state !== "thinking");
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  return screen;
}

test("plays at the game's own pace, times the speed", async () => {
  const screen = await open(fileSubject(game()));
  const after = async (milliseconds) => {
    await vi.advanceTimersByTimeAsync(milliseconds);
    return screen.snapshot().step;
  };
  screen.playback.toggle();
  expect([await after(300), await after(200), await after(500)]).toEqual([0, 1, 2]);
  expect(await after(2500)).toBe(2);
  expect(screen.snapshot().board.timer.banked).toBe(3000);
  screen.playback.setSpeed(4);
  expect([await after(340), await after(20), await after(200)]).toEqual([2, 3, 5]);
  expect(screen.playback.snapshot().doing).toBe("nothing");
  screen.playback.toggle();
  expect(screen.snapshot().step).toBe(0);
});

test("a game without times goes at an even pace", async () => {
  const screen = await open(fileSubject(game([0, 0, 1, 1, 2])));
  screen.playback.toggle();
  await vi.advanceTimersByTimeAsync(700);
  expect(screen.snapshot().step).toBe(2);
});

test("stops before each mistake, with the cited cells lit and the cursor on its way", async () => {
  const trail = [0, 3000, 4400, 4600].map((clock) => ({ clock, x: clock / 1000, y: 0.5 }));
  const screen = await open(fileSubject(game(undefined, trail)));
  await screen.playback.nextMistake();
  const { step, board, comment } = screen.snapshot();
  expect([step, board.cursor, board.rows]).toEqual([2, [0, 5], ["001...", "0011.."]]);
  expect(say(comment.text)).toMatch(
    /^Next: A needless guess at row 0, column 5: 50%.*1 at \(1, 3\)/,
  );
  expect([4, 10, 9].map((index) => board.lights.get(index))).toEqual(["safe", "safe", "number"]);
  expect(screen.schedule.trailAt(screen.time.snapshot()).map(({ x }) => x)).toEqual([3, 4.4]);
  await screen.playback.nextMistake();
  expect(say(screen.snapshot().comment.text)).toContain("A flag at row 0, column 4");
  screen.browse(-1);
  screen.browse(-1);
  expect(say(screen.snapshot().comment.text)).toMatch(/A forced guess.*a good one to try/);
});

test("marks the timeline where the guesses and the pause fell", async () => {
  const screen = await open(fileSubject(game()));
  const marks = marksOf(screen.schedule, screen.snapshot().findings);
  const at = (place) => Math.round(place * screen.schedule.duration) - screen.schedule.timeOf(1);
  expect(marks.map(({ kind, from, to }) => [kind, at(from), at(to)])).toEqual([
    ["pause", 500, 4500],
    ["guess", 500, 500],
    ["flag", 4700, 4700],
    ["needless", 4500, 4500],
    ["needless", 5000, 5000],
  ]);
});

test("playing on from the end takes back the last move, on a known board", async () => {
  const store = createMemoryStore();
  const id = unwrap(await keepPractice(store, unwrap(practiceFrom(game(), 5))));
  const { save } = await findOpen(store, minesweeper, id);
  expect(save.state).toMatchObject({ rows: ["001.F1", "0011.."], clock: 4700, ending: null });
  expect(save.record.meta.help).toEqual(["known-board"]);
});

test("a game that can be played on gets no review, and a race is the player's own board", async () => {
  const store = await storeAll(createMemoryStore(), mineGame("open", [[6, 4]]), lostRace("race"));
  expect((await findSubject(store, "op")).error.code).toBe("unfinished");
  const race = unwrap(await findSubject(store));
  expect([race.id, race.replay.moves.length]).toEqual(["race", 1]);
  expect(unwrap(practiceFrom(race.replay, 1)).state.revealed).toBe(70);
  const screen = await open(unwrap(await savedSubject(store, "open")));
  screen.goTo(1);
  expect(screen.snapshot()).toMatchObject({ review: null, comment: null, findings: [] });
});

test("a strict game's forced guesses cost nothing, and it is played on under strict rules", async () => {
  const rules = unwrap(
    makeRules({ width: 6, height: 6, mines: 12, firstClick: "safe", strict: true }),
  );
  const setup = { seed: "strict" };
  const moves = [];
  for (let field = minesweeper.start(rules, setup); field.ending === null; ) {
    const move = judge(field, nextMoves(minesweeper.view(field, 0)).at(-1));
    moves.push({ seat: 0, at: 0, move });
    field = unwrap(minesweeper.play(field, 0, move));
  }
  const replay = unwrap(replayOf({ rules, setup, seats: [{ name: "You" }], moves }));
  const screen = await open(fileSubject(replay));
  const forced = moves.filter(({ move }) => move.ruling === "forced").length;
  expect(forced).toBeGreaterThan(0);
  expect(screen.snapshot().review.value).toMatchObject({ guesses: forced, survival: 1 });

  const store = createMemoryStore();
  const id = unwrap(await keepPractice(store, unwrap(practiceFrom(replay, 6))));
  const { state } = (await findOpen(store, minesweeper, id)).save;
  screen.goTo(6);
  expect([state.rules.strict, state.rows]).toEqual([true, screen.snapshot().board.rows]);
});
