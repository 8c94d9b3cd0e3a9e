import { unwrap } from "@pegbox/core";
import { okey } from "@pegbox/core/okey";
import { say } from "@pegbox/messages";
import { expect, it } from "vitest";
import { findOpen } from "../../../frame/saves.ts";
import { createMemoryStore } from "../../../frame/store.ts";
import { newGuidedMatch, newOkeyMatch } from "../choice.ts";
import golden from "../golden/ui-state-1.json" with { type: "json" };
import { GUIDE_SEED } from "../guide.ts";
import { COLUMNS } from "../rack.ts";
import { followGuide, labels, openScreen, PEOPLE, remote, slotOf, slots } from "../test/screens.ts";
import { reckoningOf } from "../words.ts";
import { pressKey } from "./actions.ts";

it("teaches every kind of move in a guided hand of four turns, which the learner wins", async () => {
  const table = openScreen(newGuidedMatch());
  const asked = await followGuide(table);
  expect(asked.join(" ")).toBe("sort show discard draw discard take discard take");
  await table.screen.finish();
  const { task, prompt, snapshot, result } = table.now();
  expect([task, prompt]).toEqual(["result", "You won hand 1."]);
  expect(reckoningOf(snapshot, result!)).toEqual([
    "The others lose 2 for the win.",
    "You showed the indicator's twin, which cost the others 1.",
    "The safe stays shut, with 40 chips.",
  ]);
});

it("shows the moves that bots made behind a result only once it has been read", async () => {
  const table = openScreen(newGuidedMatch());
  await followGuide(table);
  await table.screen.finish();
  await table.handle.settled();
  expect(table.handle.snapshot().view.turn).toBe(0);
  table.screen.proceed();
  expect(table.now()).toMatchObject({ task: "wait", prompt: "Bot 1 is playing.", advice: null });
  await expect.poll(() => table.now().task, { timeout: 20_000 }).toBe("draw");
}, 30_000);

it("asks before the okey is thrown, and before a win is passed up", async () => {
  const table = openScreen(newGuidedMatch());
  const { screen, now } = table;
  await screen.discard(slotOf(screen, "Y5"));
  expect(now().prompt).toMatch("Y5 is the okey");
  pressKey(screen, "n");
  expect([now().doubt, now().snapshot.moves]).toEqual([null, 0]);
  await followGuide(table);
  await screen.discard(slotOf(screen, "K10"));
  expect(now().prompt).toMatch("You can finish now");
  await screen.confirm();
  expect(now().snapshot.view.discards[0]).toContain("K10");
});

it("marks the tiles that keep a finish from being a win", async () => {
  const { screen, now } = openScreen(newGuidedMatch());
  screen.sort("melds");
  await screen.finish(slotOf(screen, "Y1"));
  expect(now().remark).toMatchObject({ tone: "refusal" });
  const marked = now().rack!.flatMap((piece) => (piece?.misfit ? [piece.tile] : []));
  expect(marked).toEqual(["R13", "R1", "K5", "K10"]);
});

it("gives a hint with its reason, notes it, and drops it after a move", async () => {
  const { screen, now } = openScreen(unwrap(newOkeyMatch(PEOPLE, "hint")));
  screen.proceed();
  if (now().snapshot.view.mayShow) await screen.show();
  await screen.hint();
  expect(say(now().remark.message)).toMatch(new RegExp(`Discard ${now().chosen}.*from a win`));
  expect(now().snapshot.help).toEqual(["hint"]);
  await screen.discard();
  screen.proceed();
  expect(now().advice).toBeNull();
});

it("keeps the rack's order from before the first move", async () => {
  const store = createMemoryStore();
  const first = openScreen(newGuidedMatch(), store);
  for (const key of ["p", " ", "ArrowDown", "End", " "]) pressKey(first.screen, key);
  await first.handle.close();
  const second = openScreen((await findOpen(store, okey)).save!, store);
  expect(slots(second.screen)).toEqual(slots(first.screen));
  expect(slots(second.screen)?.at(-1)).not.toBeNull();
});

it("reads the golden UI state, and mends one that does not match the rack", () => {
  const open = (screenState: unknown) =>
    slots(openScreen({ ...newGuidedMatch(), screenState }, undefined, COLUMNS.short).screen)!;
  expect(open(golden)).toEqual(golden.racks[0]);
  const wrong = { ...golden, racks: { 0: golden.racks[0].map(() => "R7") } };
  for (const state of [wrong, { ...golden, format: 4 }, "?"]) {
    expect(open(state).filter(Boolean).sort()).toEqual(golden.racks[0].filter(Boolean).sort());
  }
});

it("puts no rack in any view model between one person's discard and the next one's word", async () => {
  const { screen, now } = openScreen(unwrap(newOkeyMatch(PEOPLE, GUIDE_SEED)));
  expect(now()).toMatchObject({ task: "handover", rack: null, snapshot: { view: { rack: [] } } });
  pressKey(screen, "r");
  const shown: unknown[] = [];
  screen.subscribe(
    () => now().snapshot.viewer === 1 && shown.push(now().rack, ...now().snapshot.view.rack),
  );
  await screen.discard(slotOf(screen, "Y1"));
  for (const key of ["Enter", "s", "d", "h", " "]) pressKey(screen, key);
  expect(new Set(shown)).toEqual(new Set([null]));
  pressKey(screen, "r");
  expect(now()).toMatchObject({ task: "draw", prompt: expect.stringMatching(/^Player 2:/) });
});

it("at a table, sends a move once however slow the answer, and gives no hint", async () => {
  const { screen, send } = remote(0);
  expect(labels(screen)).not.toContain("Hint");
  await screen.hint();
  expect(screen.snapshot().advice).toBeNull();
  void screen.discard(slotOf(screen, "Y1"));
  void screen.discard(slotOf(screen, "K5"));
  expect(send.mock.calls).toEqual([[{ type: "discard", tile: "Y1" }]]);
});

it("tells every move of several that arrive together, from any seat", () => {
  const { screen, play, deliver } = remote(2);
  play({ type: "discard", tile: "Y1" });
  play({ type: "take" });
  play({ type: "discard", tile: "Y1" });
  deliver();
  const { news, places, task } = screen.snapshot();
  expect(news).toBe("Player 1 discarded Y1. Player 2 took Y1. Player 2 discarded Y1.");
  expect(task).toBe("draw");
  expect(places.map(({ name }) => name)).toEqual(["You", "Player 4", "Player 1", "Player 2"]);
  expect(places[3]).toMatchObject({ corner: "nearLeft", pile: ["Y1"] });
});

it("gives a spectator the table and no rack", () => {
  const { screen, send } = remote("spectator");
  for (const key of ["d", "s", "Enter", " "]) pressKey(screen, key);
  expect(screen.snapshot()).toMatchObject({ task: "wait", rack: null });
  expect(labels(screen)).toEqual(["Piles", "Scores", "Log"]);
  expect(send).not.toHaveBeenCalled();
});
