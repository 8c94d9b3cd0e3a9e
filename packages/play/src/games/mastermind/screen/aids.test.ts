import { unwrap } from "@pegbox/core";
import { fits, mastermind, PRESETS } from "@pegbox/core/mastermind";
import { say } from "@pegbox/messages";
import { describe, expect, it } from "vitest";
import { createInlineRunner, until } from "../../../index.ts";
import { practiceFrom } from "../history/index.ts";
import { isLit, remarkOf, rowToRetry } from "../index.ts";
import { mastermindJobs } from "../jobs/index.ts";
import { open, pegs, TWO } from "./test/rig.ts";

const CLASSIC = { ...TWO, rules: PRESETS.classic };
const remark = (viewModel) => say(remarkOf(viewModel).message);

async function hint({ type, screen }) {
  await type("!");
  await until(screen, ({ hint }) => hint?.state === "done");
  return screen.snapshot();
}

describe("a hint", () => {
  it("first gives a reason with its pegs lit, and then a guess", async () => {
    const game = open(TWO);
    await game.type("rgyb\ngrby\n");
    const first = await hint(game);
    expect(remark(first)).toMatch(/^Row 1 /);
    expect([pegs(first), isLit(first.reasons, 0, 0), first.snapshot.help]).toEqual([
      "....",
      true,
      ["hint"],
    ]);
    const next = await game.type("j");
    expect(remark(next)).not.toBe(remark(first));
    const second = await hint(game);
    expect(remark(second)).toContain(`Try ${pegs(second)}`);
    expect((await game.type("\n")).reasons).toBeNull();
  });

  it("suggests no probe in hard mode", async () => {
    const game = open(TWO);
    await game.type("rgbc\nrgby\naa");
    let hinted = await hint(game);
    if (hinted.hint.value.kind === "reasons") hinted = await hint(game);
    expect(fits(pegs(hinted), hinted.round.rows)).toBe(true);
  });
});

describe("a guess that cannot be the code", () => {
  const WHY = "RGPW cannot be the code: row 1 would have earned 2B0W, not 2B2W.";

  it("is asked about, and played on a yes", async () => {
    const { type } = open(TWO);
    const asked = await type("rgyb\nargby\nrgpw\n");
    expect([asked.prompt, remark(asked)]).toEqual(["Play this guess anyway?", WHY]);
    expect(pegs(await type("~"))).toBe("RGPW");
    expect((await type("\ny")).round.rows).toHaveLength(2);
  });

  it("is refused in hard mode, which is remembered", async () => {
    const game = open(TWO);
    await game.type("rgyb\naargby\n");
    const { type, screen } = await game.reload();
    await screen.ready;
    const refused = await type("rgpw\n\n");
    expect([refused.round.rows.length, remark(refused)]).toEqual([1, `Hard mode. ${WHY}`]);
    expect((await type("####rgyb\n")).task).toBe("over");
  });
});

it.each([
  [CLASSIC, "rf", "RRRR"],
  [CLASSIC, "rrgf", "RRGG"],
  [CLASSIC, ">>bf", "BBBB"],
  [TWO, "bf", "BRGY"],
  [TWO, "xr\nbf", "BGYP"],
])("F fills the rest of a row: %#", async (choice, keys, row) => {
  expect(pegs(await open(choice).type(`rgyb\n${keys}`))).toBe(row);
});

it("practice goes back to the row that gave away most, and counts as helped", async () => {
  const { type, screen, store } = open(CLASSIC);
  const runner = createInlineRunner(mastermindJobs);
  expect((await practiceFrom(store, runner, null)).error.code).toBe("no-such-game");
  await type("rgyb\nrrgb\nrrgb\nrgyb\n");
  await until(screen, ({ review }) => review?.state === "done");
  const ended = screen.snapshot();
  expect(rowToRetry(ended)).toBe(1);
  const { record, state } = unwrap(await practiceFrom(store, runner, ended.snapshot.id));
  const { round } = mastermind.view(state, 1);
  expect([round.phase, round.rows]).toEqual(["guess", ended.round.rows.slice(0, 1)]);
  expect(record.meta.help).toEqual(["practice"]);
});
