import { okey101 } from "@pegbox/core/okey101";
import fc from "fast-check";
import { expect, it } from "vitest";
import { findOpen } from "../../../frame/saves.ts";
import { createMemoryStore } from "../../../frame/store.ts";
import { COLUMNS } from "../../okey/rack.ts";
import golden from "../golden/ui-state-1.json" with { type: "json" };
import { newGuidedMatch } from "../guide.ts";
import { followAdvice, openScreen } from "./test/screens.ts";

async function saveOf({ handle }, store) {
  await handle.settled();
  await handle.close();
  return (await findOpen(store, okey101)).save!;
}

/** The guided hand, with a discard taken, an opening laid and a tile added, all in the draft. */
async function drafted() {
  const store = createMemoryStore();
  const opened = openScreen(newGuidedMatch(), store);
  await followAdvice(opened, ({ tile }) => tile === "B13");
  return { ...opened, store, save: await saveOf(opened, store) };
}

it("writes the golden UI state", async () => {
  const { save } = await drafted();
  expect(JSON.parse(JSON.stringify(save.screenState))).toEqual(golden);
});

it("reads it back, draft and log, and can still undo it all", async () => {
  const first = await drafted();
  const second = openScreen({ ...first.save, screenState: golden });
  const shown = ({ now, slots }) => [slots(), now().melds, now().log, now().worth, now().prompt];
  expect(shown(second)).toEqual(shown(first));
  second.screen.fit(COLUMNS.tall);
  second.press("z", "z", "z");
  expect([second.now().task, second.slots().filter(Boolean).length]).toEqual(["draw", 21]);
  expect(second.slots()).toHaveLength(27);
});

it("shows a hand's result again until it has been read", async () => {
  const store = createMemoryStore();
  const first = openScreen(newGuidedMatch(), store);
  await followAdvice(first);
  const second = openScreen(await saveOf(first, store), store);
  expect(second.now()).toMatchObject({ task: "result", prompt: "You won hand 1.", rack: null });
  second.screen.proceed();
  expect(openScreen(await saveOf(second, store), store).now().result).toBeNull();
});

it("opens with every tile, whatever has become of the saved state", async () => {
  const { save } = await drafted();
  const [draft] = golden.drafts.slice(-1);
  const damage = fc.oneof(
    fc
      .tuple(fc.constantFrom(...Object.keys(golden)), fc.jsonValue())
      .map(([key, value]) => ({ [key]: value })),
    fc.shuffledSubarray(draft.steps).map((steps) => ({ drafts: [{ ...draft, steps }] })),
  );
  fc.assert(
    fc.property(damage, (changes) => {
      const { now, slots } = openScreen({ ...save, screenState: { ...golden, ...changes } });
      expect(slots().filter(Boolean).sort()).toEqual(now().turn.rack.toSorted());
    }),
    { seed: 101, numRuns: 60 },
  );
});
