import { botMove } from "@pegbox/ai/okey";
import { ok, refuse, unwrap } from "@pegbox/core";
import { say } from "@pegbox/messages";
import { expect, it, onTestFinished, vi } from "vitest";
import { newGuidedMatch, newOkeyMatch } from "../choice.ts";
import { GUIDE_SEED } from "../guide.ts";
import { COLUMNS } from "../rack.ts";
import { followGuide, labels, openScreen, PEOPLE, remote, slotOf, slots } from "../test/screens.ts";
import { pressKey } from "./actions.ts";

it("offers the tile that the guide advises, until the player points at another", async () => {
  const { handle, screen, now } = openScreen(newGuidedMatch());
  const expectOffered = (tile) => {
    expect(say(now().remark.message)).toContain(`Discard ${tile},`);
    expect(labels(screen)[0]).toBe(`Discard ${tile}`);
  };
  screen.sort("melds");
  await screen.show();
  expectOffered("Y1");
  expect(now().cursor).toBe(slotOf(screen, "Y1"));
  screen.sort("pairs");
  expectOffered("Y1");
  screen.fit(COLUMNS.short);
  expectOffered("Y1");
  screen.move(slotOf(screen, "K5"), 0);
  expectOffered("Y1");
  screen.pointAt(slotOf(screen, "K10"));
  expect(labels(screen)[0]).toBe("Discard K10");
  screen.sort("melds");
  await screen.discard();
  expect(now().snapshot.view.discards[0]).toEqual(["Y1"]);
  await handle.settled();
  await screen.draw();
  expectOffered("B9");
  await screen.discard();
  await handle.settled();
  await screen.take();
  expectOffered("K5");
});

it("finishes a winning rack whichever tile is lifted", async () => {
  const table = openScreen(newGuidedMatch());
  await followGuide(table);
  table.screen.touch(slotOf(table.screen, "B2"));
  await table.screen.finish();
  expect(table.now().result?.win).toMatchObject({ seat: 0, discard: "K10" });
});

it.each([
  ["r", [], 0],
  ["i", ["r"], 1],
  [" ", ["r"], 0],
  ["f", ["r"], 0],
  ["d", ["r", "Enter", "r"], 1],
  ["t", ["r", "Enter", "r"], 1],
])("makes no move of the second press of %j", async (key, before, moves) => {
  const { handle, screen, now } = openScreen(unwrap(newOkeyMatch(PEOPLE, GUIDE_SEED)));
  const press = (pressed) => pressKey(screen, pressed) && handle.settled();
  for (const earlier of before) await press(earlier);
  const made = now().snapshot.moves;
  await press(key);
  const rack = slots(screen);
  await press(key);
  expect([now().snapshot.moves - made, slots(screen)]).toEqual([moves, rack]);
});

it("shows a move as being sent, and neither makes nor refuses another meanwhile", async () => {
  const { screen, now, send, play, deliver } = remote(0);
  void screen.discard(slotOf(screen, "Y1"));
  deliver({ sending: true });
  expect(now().prompt).toBe("Sending your discard of Y1…");
  expect(now().rack.filter((piece) => piece?.leaving)).toMatchObject([{ tile: "Y1" }]);
  expect(labels(screen)).toEqual(["Sort", "Pairs", "Piles", "Scores", "Log"]);
  // The table's news may come before its answer.
  play({ type: "discard", tile: "Y1" });
  deliver({ sending: true });
  for (const key of ["Enter", "d", "t", "f", "i"]) pressKey(screen, key);
  expect([send.mock.calls.length, now().remark.tone]).toEqual([1, "info"]);
  deliver();
  expect(now().prompt).toBe("Player 2 is playing.");
});

it("lands a tile where it was dropped, though the answer comes before the snapshot", async () => {
  const { screen, send, play, deliver } = remote(1);
  play({ type: "discard", tile: "Y1" });
  deliver();
  send.mockResolvedValue(ok(null));
  await screen.take(10);
  await screen.draw();
  play({ type: "take" });
  deliver();
  expect([send.mock.calls.length, slots(screen)[10]]).toEqual([1, "Y1"]);
});

it("sends nothing while a move from before it opened is on its way", async () => {
  const { screen, now, send, deliver } = remote(0);
  deliver({ sending: true });
  void screen.show();
  expect([send.mock.calls, now().prompt]).toEqual([[], "Sending your move…"]);
  deliver();
  send.mockResolvedValue(refuse("unreachable", "That move was not made."));
  await screen.show();
  expect([now().remark.tone, say(now().remark.message)]).toEqual([
    "refusal",
    "That move was not made.",
  ]);
});

it("puts a result away when the clock starts, and asks about an Enter meant for it", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { screen, now, send, play, deliver, view } = remote(1);
  while (view().hand === 0) play(botMove({ view: view(), bot: "medium", seed: "" }));
  deliver();
  expect([now().task, say(now().remark.message)]).toEqual([
    "result",
    expect.stringMatching(/waits for you/),
  ]);
  deliver({ clockRunning: true });
  expect(now().task).toBe("discard");
  pressKey(screen, "Enter");
  expect([now().prompt, send.mock.calls]).toEqual([expect.stringMatching(/has begun/), []]);
  screen.cancel();
  vi.advanceTimersByTime(1000);
  pressKey(screen, "Enter");
  expect(send).toHaveBeenCalledOnce();
});

it("tells the viewer's seat from that of a rival who is called You", () => {
  const { now, deliver } = remote(1);
  deliver({ players: ["You", "Ada", "Bo", "Cy"].map((name) => ({ name })) });
  expect(now().places.filter(({ own }) => own)).toMatchObject([{ seat: 1 }]);
});
