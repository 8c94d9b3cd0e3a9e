import { botMove } from "@pegbox/ai/okey101";
import { unwrap } from "@pegbox/core";
import { okey101 } from "@pegbox/core/okey101";
import { expect, it } from "vitest";
import { withHelp } from "../../okey/seats.ts";
import { DEFAULT_CHOICE, newOkey101Match } from "../choice.ts";
import { newGuidedMatch } from "../guide.ts";
import { sheetOf } from "../words.ts";
import { logOf } from "./log.ts";
import { followAdvice, openScreen, PEOPLE, remote } from "./test/screens.ts";

const SEED = newGuidedMatch().record.setup.seed;

it("teaches every kind of move in a guided hand of four turns, which the learner wins", async () => {
  const opened = openScreen(newGuidedMatch());
  expect((await followAdvice(opened)).join(" ").split(/(?<=discard) /)).toEqual([
    "sort discard",
    "draw discard",
    "take sort lay add add add sort lay discard",
    "draw add discard",
  ]);
  expect(opened.now().prompt).toBe("You won hand 1.");
  expect(opened.remark()).toMatch(/^That is the whole game/);
  opened.screen.proceed();
  expect(opened.now().advice).toBeNull();
});

// The first three open with pairs.
it.each([986, 2142, 2878, 1, 2, 3])(
  "guides any deal to its end, such as number %i",
  async (deal) => {
    const opened = openScreen(
      withHelp(unwrap(newOkey101Match(DEFAULT_CHOICE, `guide-${deal}`)), "guide"),
    );
    await followAdvice(opened);
    expect(opened.now().task).toBe("result");
  },
);

it("logs each turn in a sentence, and shows how each figure came about", async () => {
  const opened = openScreen(newGuidedMatch());
  await followAdvice(opened, ({ tile }) => tile === "R9");
  const { snapshot, log } = opened.now();
  expect(logOf(snapshot, log).map(({ text }) => text)).toMatchInlineSnapshot(`
    [
      "Hand 1. The indicator is R6, so the okey is R7.",
      "You discarded Y1.",
      "Bot 1 drew, then discarded Y13.",
      "Bot 2 drew, opened with 102 points, then discarded K6.",
      "Bot 3 drew, then discarded K2.",
      "You drew B9, then discarded K3.",
      "Bot 1 drew, then discarded B10.",
      "Bot 2 drew, then discarded K12.",
      "Bot 3 drew, then discarded K11.",
      "You took K11, opened with 150 points, added Y2 and B13, swapped R13 for the okey, then discarded K7.",
      "Bot 1 drew, then discarded K6.",
      "Bot 2 drew, added B3, K8 and B12, then discarded K8.",
      "Bot 3 drew, opened with 120 points, added R12 and R8, then discarded R3.",
      "You drew R9.",
    ]
  `);
  await followAdvice(opened);
  const [{ seats }] = sheetOf(opened.now().snapshot);
  expect(
    seats.map(({ total, lines }) => [
      total,
      ...lines.map(({ text, points }) => `${text} ${points}`),
    ]),
  ).toMatchInlineSnapshot(`
    [
      [
        -101,
        "Won the hand -101",
      ],
      [
        202,
        "Never opened 202",
      ],
      [
        19,
        "Tiles left: Y11 B8 19",
      ],
      [
        33,
        "Tiles left: Y9 Y12 B7 K5 33",
      ],
    ]
  `);
});

it("plays a hint into the draft, which can be undone, and then advises its discard", async () => {
  const opened = openScreen(newGuidedMatch());
  const { screen, now, press, slots, labels } = opened;
  await followAdvice(opened, ({ tile }) => tile === "R9");
  const before = slots();
  await screen.hint();
  const { move } = now().advice;
  expect([labels()[0], now().snapshot.help]).toEqual(["Follow hint", ["guide", "hint"]]);
  press("x");
  expect([now().turn.steps, now().chosen]).toEqual([move.steps, move.discard]);
  press("z");
  expect([slots(), now().advice.type]).toEqual([before, "follow"]);
});

it("shows nobody at one screen another's rack, worth or draw", async () => {
  const { screen, now, press, remark } = openScreen(unwrap(newOkey101Match(PEOPLE, SEED)));
  const expectCovered = () => {
    expect(now()).toMatchObject({ task: "handover", rack: null, worth: null, chosen: null });
    expect([now().turn.rack, now().snapshot.view.rack]).toEqual([[], []]);
  };
  expectCovered();
  press("r", "y", "1", "Enter");
  expectCovered();
  press("Enter", "t", "o", "s", "d", "z");
  expectCovered();
  expect(now().snapshot.moves).toBe(1);
  await new Promise(setImmediate);
  screen.proceed();
  await screen.draw();
  expect(remark()).toBe(`Player 2 drew ${now().snapshot.view.drawn}.`);
  expect(now().log.at(-1)).toEqual({ type: "draw", seat: 1, tile: null });
});

it("takes away the very twin that was thrown, though the screen has gone round", async () => {
  const seats = ["human", "human", "easy", "easy"] as const;
  const { handle, screen, slots, slotOf } = openScreen(
    unwrap(newOkey101Match({ ...PEOPLE, seats }, SEED)),
  );
  screen.proceed();
  const left = slots().with(slotOf("Y2"), null);
  expect(left).toContain("Y2");
  await screen.discard(slotOf("Y2"));
  screen.proceed();
  await screen.draw();
  await screen.discard();
  await screen.confirm();
  await handle.settled();
  screen.proceed();
  expect(slots()).toEqual(left);
});

it("gives a spectator the table and no rack", () => {
  const { now, play, deliver, view, press, send } = remote("spectator", SEED);
  while (view().melds.length === 0) {
    play(botMove({ view: view(), bot: "medium", seed: "" }));
    deliver();
  }
  press("d", "t", "o", "Enter");
  expect([now().rack, now().worth, send.mock.calls]).toEqual([null, null, []]);
  expect(now().melds.map(({ tiles }) => tiles)).toEqual(view().melds.map(({ tiles }) => tiles));
});

it("works out the turns that a table's snapshot skipped", () => {
  const [told, skipped] = [remote(0, SEED), remote(0, SEED)];
  const turns = ({ now }) =>
    now().log.flatMap(({ type, seat, took, opening, discard }) =>
      type === "turn" ? [{ seat, took, opening, discard }] : [],
    );
  for (let move = 1; move <= 21; move++) {
    const made = botMove({ view: told.view(), bot: "medium", seed: "" });
    for (const table of [told, skipped]) table.play(made);
    told.deliver();
    if (move % 3 === 0) skipped.deliver();
  }
  expect(turns(told).some(({ opening }) => opening)).toBe(true);
  expect(turns(skipped)).toEqual(turns(told));
});

it("puts a draft back on the rack when the clock plays the turn instead", () => {
  const { screen, now, play, deliver, slots, slotOf } = remote(0, SEED);
  const before = slots();
  screen.lay(0);
  expect(now().melds).toHaveLength(1);
  play({ type: "turn", take: false, steps: [], discard: "Y1" });
  const thrown = before.lastIndexOf("Y1");
  deliver();
  expect([now().melds, slots(), slotOf("Y1")]).toEqual([[], before.with(thrown, null), -1]);
});

it("keeps the draft, and lets nothing change it, while the turn is being sent", () => {
  const { now, deliver, press, send, labels } = remote(0, SEED);
  press("y", "1", "Enter");
  deliver({ sending: true });
  press("z", "g", "Enter");
  expect([now().prompt, labels(), now().melds]).toEqual(["Sending your discard of Y1…", [], []]);
  expect(send.mock.calls.map(([move]) => okey101.read.move(move).value)).toEqual([
    { type: "turn", take: false, steps: [], discard: "Y1" },
  ]);
});
