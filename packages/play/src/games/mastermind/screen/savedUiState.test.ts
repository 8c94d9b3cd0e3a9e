import { expect, it } from "vitest";
import goldenUiState1 from "../golden/desk-1.json" with { type: "json" };
import goldenUiState2 from "../golden/desk-2.json" with { type: "json" };
import { unpackUiState } from "./savedUiState.ts";
import { open, pegs, SMALL, TWO } from "./test/rig.ts";

const MATCH = { ...TWO, rules: { ...SMALL, games: 2 } };

async function reloaded(choice, keys) {
  const game = open(choice);
  await game.type(keys);
  return game.reload();
}

it("shows the result between two games again, until the players move on", async () => {
  const game = await reloaded(MATCH, "rgb\nrgb\n");
  expect(await game.type("")).toMatchObject({ task: "between", round: { index: 0, code: "RGB" } });
  await game.type("\n");
  expect(await (await game.reload()).type("")).toMatchObject({ task: "set", round: { index: 1 } });
});

it("shows the result again though the computer has begun the next game", async () => {
  const game = open({ rules: MATCH.rules, setter: "human", breaker: "minimax" });
  await game.type("rgb\n");
  expect(await (await game.reload()).type("")).toMatchObject({
    task: "between",
    snapshot: { view: { round: { index: 1, phase: "guess" } } },
  });
});

it.each([
  ["half an answer", "krgby\nbw", { answering: { feedback: { black: 1, white: 1 } } }],
  ["an edit", "krgby\n11\npwrg\ne", { task: "mend", answering: { row: 0 } }],
  [
    "the odds and the cursor",
    "rgby\ni>>",
    { outlook: { state: expect.any(String) }, draft: { cursor: 2 } },
  ],
  ["no question", "rgby\nu", { resigning: false }],
])("keeps %s", async (_, keys, viewModel) => {
  expect(await (await reloaded(TWO, keys)).type("")).toMatchObject(viewModel);
});

it.each(["mcw", "krgby\nsmcw"])("stores no half-entered code: %j", async (keys) => {
  const { type, store } = open(TWO);
  const { snapshot } = await type(keys);
  const saved = JSON.parse(await store.read("mastermind/screens", snapshot.id));
  expect(saved.pegs).toEqual([null, null, null, null]);
});

it("opens format 2, and drops what was meant for another position", async () => {
  const { snapshot } = await open().type("");
  const uiState = unpackUiState(snapshot, goldenUiState2);
  expect([pegs(uiState), uiState]).toMatchObject([
    "R.B.",
    { marks: { M: "out" }, odds: true, draft: { cursor: 3 }, detour: { type: "mark" } },
  ]);
  expect(unpackUiState({ ...snapshot, moves: 2 }, { ...goldenUiState2, typed: "4" })).toMatchObject(
    {
      marks: { M: "out" },
      typed: "",
      detour: null,
    },
  );
});

it("does not go back a game for format 1, which may be left over from it", async () => {
  const { snapshot } = await open(MATCH).type("rgb\nrgb\n\n");
  expect(unpackUiState(snapshot, goldenUiState1)).toMatchObject({ round: 1, marks: {} });
});
