import { unwrap } from "@pegbox/core";
import { okey } from "@pegbox/core/okey";
import { say } from "@pegbox/messages";
import { expect, test, vi } from "vitest";
import { createInlineRunner } from "../../frame/jobRunner.ts";
import { timelineOf } from "../../frame/replay/timeline.ts";
import { createMemoryStore } from "../../frame/store.ts";
import { mastermindCommentator } from "../../games/mastermind/history/index.ts";
import { mastermindJobs } from "../../games/mastermind/jobs/index.ts";
import { minesweeperCommentator } from "../../games/minesweeper/history/index.ts";
import { minesweeperJobs } from "../../games/minesweeper/jobs/index.ts";
import { okeyCommentator } from "../../games/okey/history/index.ts";
import { createOkeyScreen } from "../../games/okey/index.ts";
import { okeyJobs } from "../../games/okey/jobs/index.ts";
import { codeGame, lostRace, mineGame, okeyMatch, storeAll } from "../test/matches.ts";
import { openReplay } from "./replay.ts";

async function open(commentator, jobs, match) {
  const runner = createInlineRunner(jobs);
  const run = vi.spyOn(runner, "run");
  const store = await storeAll(createMemoryStore(), match);
  const replay = unwrap(await openReplay(store, commentator, match.record.id, runner));
  replay.gradeOthers(true);
  async function at(step) {
    replay.goTo(step);
    await replay.settled();
    const shown = replay.snapshot();
    const judged = shown.comment?.value;
    const comment = judged ? { ...judged, text: say(judged.text) } : null;
    return { ...shown, ...shown.handle.snapshot(), words: say(shown.words), comment };
  }
  return { replay, at, run };
}

test("any step is right, and costs only a few moves", () => {
  const { record } = okeyMatch("long");
  const play = vi.fn(okey.play);
  const stateAt = timelineOf({ ...okey, play }, record);
  let state = okey.start(record.rules, record.setup);
  expect(record.moves.length).toBeGreaterThan(32);
  for (const [step, { seat, move }] of record.moves.entries()) {
    state = unwrap(okey.play(state, seat, move));
    play.mockClear();
    expect(stateAt(step + 1)).toEqual(state);
    expect(play.mock.calls.length).toBeLessThan(16);
  }
});

test("steps back and forth through Mastermind, with the coach's view of each guess", async () => {
  const { replay, at } = await open(
    mastermindCommentator,
    mastermindJobs,
    codeGame("a", ["RGBY", "RGBY", "RGYB"]),
  );
  expect(await at(99)).toMatchObject({
    step: 4,
    words: "You guessed RGYB: 4B0W. You broke the code in 3 guesses.",
  });
  const repeated = await at(3);
  expect(repeated).toMatchObject({ comment: { tone: "poor" }, view: { round: { code: null } } });
  expect(repeated.comment.text).toContain("gave away 1.00");
  expect((await repeated.handle.send({ type: "resign" })).ok).toBe(false);
  expect(await at(1)).toMatchObject({ words: "The computer hid a code.", comment: null });
  replay.stepBy(-5);
  expect(replay.snapshot().step).toBe(0);
}, 60_000);

test("judges a Minesweeper move by what could be seen, and not by what lay there", async () => {
  const { at, run } = await open(
    minesweeperCommentator,
    minesweeperJobs,
    mineGame("a", [
      [6, 4],
      [1, 1],
    ]),
  );
  expect((await at(1)).comment).toEqual({ tone: "good", text: "That cell was surely safe." });
  expect((await at(2)).comment).toMatchObject({
    tone: "poor",
    text: expect.stringContaining("surely a mine"),
  });
  expect(run.mock.calls.map(([, { view }]) => view.ending)).toEqual([null, null]);
});

test("a race is replayed as the keeper's own board", async () => {
  const { replay, at } = await open(minesweeperCommentator, minesweeperJobs, lostRace("a"));
  expect(replay.length).toBe(1);
  expect((await at(1)).view.revealed).toBe(70);
});

test("Okey's hints get the mover's rack, and quick steps wait for one job at a time", async () => {
  const match = okeyMatch("a");
  const { replay, at, run } = await open(okeyCommentator, okeyJobs, match);
  for (let step = 0; step < 20; step++) replay.stepBy(1);
  expect(await at(20)).toMatchObject({
    viewer: 0,
    comment: { text: expect.stringContaining("The hint") },
  });
  expect(run.mock.calls.map(([, view]) => view.viewer)).toEqual(
    [0, 19].map((step) => match.record.moves[step].seat),
  );
});

test("a step of Okey has the hand's whole log, and no rival's draw is named", async () => {
  const match = okeyMatch("a");
  const { at } = await open(okeyCommentator, okeyJobs, match);
  const { log } = createOkeyScreen((await at(9)).handle, createInlineRunner(okeyJobs)).snapshot();
  expect(log).toMatchObject(
    match.record.moves.slice(0, 9).map(({ seat, move }) => ({ seat, type: move.type })),
  );
  const draws = log.filter(({ type }) => type === "draw");
  expect(new Set(draws.map(({ seat, tile }) => `${seat} ${tile !== null}`))).toEqual(
    new Set(["0 true", "1 false"]),
  );
});

test("an unfinished match gets no comments, which would be help", async () => {
  const { at, run } = await open(okeyCommentator, okeyJobs, okeyMatch("a", 5));
  expect((await at(4)).comment).toBeNull();
  expect(run).not.toHaveBeenCalled();
});

test("a replay says “you” only of the player's own moves", async () => {
  const match = okeyMatch("a");
  const { at } = await open(okeyCommentator, okeyJobs, match);
  const said = [[], []];
  for (const [step, { seat }] of match.record.moves.entries()) {
    said[seat].push((await at(step + 1)).comment.text);
  }
  const [own, bots] = said.map((texts) => texts.join("\n"));
  expect(own).toMatch(/leaves you/);
  expect(bots).toMatch(/It is to discard \w+, which leaves that player \d tiles? from a win\./);
  expect(bots).not.toMatch(/\byour?\b/i);
}, 60_000);
