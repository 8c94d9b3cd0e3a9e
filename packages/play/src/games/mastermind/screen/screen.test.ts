import { formatFeedback } from "@pegbox/core/mastermind";
import { say } from "@pegbox/messages";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import goldenUiState from "../golden/desk-1.json" with { type: "json" };
import { remarkOf } from "../index.ts";
import { keyPegsOf } from "./keyPegs.ts";
import { open, pegs, SMALL, TWO } from "./test/rig.ts";

vi.setConfig({ testTimeout: 60_000 });

describe("entering a guess", () => {
  it.each([
    ["rg34", "RGBY"],
    ["rgb##y", "RY.."],
    [">>rg", "..RG"],
    ["r__>^", "RBM."],
    ["r gby\npw", "RPW."],
    ["rgby\nlgrby", "GRBY"],
    ["rgby\npwcm\nll", "RGBY"],
  ])("%j gives %s", async (keys, expected) => {
    const { type } = open();
    await type("");
    expect(pegs(await type(keys))).toBe(expected);
  });

  it("keeps a guess typed before the setter is ready", async () => {
    expect((await open().type("rgby\n")).round.rows).toMatchObject([{ guess: "RGBY" }]);
  });

  it("refuses a repeat and a short row, at no cost", async () => {
    const { type } = open();
    expect(say((await type("rr")).remark.message)).toMatch(/Red is there twice/);
    expect(await type("\n")).toMatchObject({ remark: { tone: "refusal" }, round: { rows: [] } });
  });

  it("opens a saved UI state", async () => {
    const { type } = open({}, goldenUiState);
    const viewModel = await type("");
    expect([pegs(viewModel), viewModel.marks, viewModel.draft.held[0]]).toEqual([
      "R.B.",
      goldenUiState.marks,
      true,
    ]);
  });
});

describe("two people at one screen", () => {
  it("never shows the code, not even in a refusal", async () => {
    const { type } = open(TWO);
    expect(await type("mm")).toMatchObject({
      masked: true,
      remark: { message: expect.toSatisfy((message) => !/magenta/i.test(say(message))) },
    });
    const viewModel = await type("cwp\n");
    expect([viewModel.task, viewModel.round.code, pegs(viewModel)]).toEqual([
      "guess",
      null,
      "....",
    ]);
  });

  it("finds a contradiction, and goes on once the row is mended", async () => {
    const { type } = open(TWO);
    expect(await type("krgby\nw\npwcm\nw\n")).toMatchObject({
      task: "mend",
      prompt: expect.stringContaining("row 1 or 2"),
      answering: { row: 1, feedback: { black: 0, white: 1 } },
    });
    expect(await type("^1b2w\n")).toMatchObject({ task: "guess", round: { contradiction: null } });
  });

  it("shows a round's end until the players move on", async () => {
    const { type } = open({ ...TWO, rules: { ...SMALL, games: 2 } });
    const ended = await type("rgb\nrgb\n");
    expect([ended.task, say(remarkOf(ended).message)]).toEqual([
      "between",
      "The code was RGB. Player 1 1, Player 2 0.",
    ]);
    expect((await type("\n")).prompt).toMatch(/^Player 2, enter a code/);
  });
});

it("lets the setter play another guess than the computer's", async () => {
  const { type } = open({ setter: "human", breaker: "minimax" });
  await type("k");
  expect(await type("dmcwp\n")).toMatchObject({ task: "answer", round: { pending: "MCWP" } });
});

it("reads key pegs however they are typed", () => {
  for (const typed of ["bww", "wbw", "1b2w", "2w1b", "12", "1b2", "3112", "2b1w1b2w"]) {
    expect(formatFeedback(keyPegsOf(typed))).toBe("1B2W");
  }
  expect(keyPegsOf("10b")).toEqual({ black: 10, white: 0 });
});

it("stays whole under any keys", async () => {
  const keys = fc.array(fc.constantFrom(..."rgby12w\n\n\n<>^_#~ lxukdes", "rgb\n", "gby\n"), {
    maxLength: 60,
    size: "max",
  });
  const choice = fc.record({
    setter: fc.constantFrom("human", "fair", "devil"),
    breaker: fc.constantFrom("human", "random"),
    rules: fc.constantFrom(SMALL, { ...SMALL, games: 2 }),
  });
  await fc.assert(
    fc.asyncProperty(choice, keys, async (chosen, typed) => {
      const { screen, type } = open(chosen);
      for (const key of typed) {
        const { draft, snapshot, task, round } = await type(key);
        const placed = draft.pegs.filter((peg) => peg !== null);
        expect(draft.pegs).toHaveLength(3);
        expect(new Set(placed).size).toBe(placed.length);
        expect(snapshot.warning).toBeNull();
        // With the bots at rest, a person always has something to do.
        if (snapshot.here.length > 0) expect(task).not.toBe("wait");
        if (task === "guess") expect(round.code).toBeNull();
      }
      screen.close();
    }),
    { seed: 1, numRuns: 150 },
  );
});
