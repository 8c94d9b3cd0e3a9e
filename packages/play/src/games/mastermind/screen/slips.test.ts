import { say } from "@pegbox/messages";
import { describe, expect, it } from "vitest";
import { until } from "../../../index.ts";
import { actionsOf, remarkOf } from "../index.ts";
import { open, pegs, SMALL, TWO } from "./test/rig.ts";

const answers = ({ round }) => round.rows.map(({ feedback }) => [feedback.black, feedback.white]);

describe("answering by keys", () => {
  it.each([
    ["after a refusal", "31\n", "20\n"],
    ["after half a refused one", "5\n", "20\n"],
    ["over a whole one", "31", "20\n"],
    ["in place of a mistyped win", "4\n", "20\n"],
    ["after backing out of a mistyped win", "bbbb\n~", "bb\n"],
  ])("begins a new answer %s", async (_, slip, meant) => {
    const { type } = open(TWO);
    expect(answers(await type(`krgby\n${slip}`))).toEqual([]);
    expect(answers(await type(meant))).toEqual([[2, 0]]);
  });

  it("takes no answer that was not given", async () => {
    const { type } = open(TWO);
    expect(await type("krgby\n\n")).toMatchObject({
      task: "answer",
      answering: { feedback: undefined },
      remark: { tone: "refusal" },
    });
    expect(answers(await type("0\n"))).toEqual([[0, 0]]);
  });

  it("does not take back the waiting guess for an edit that changes nothing", async () => {
    const { round } = await open(TWO).type("krgby\n11\npwrg\ne\n");
    expect(round.pending).toBe("PWRG");
  });

  it.each([
    ["an answer", "4\n", "PWRG"],
    ["an edit", "e4\n", "RGBY"],
  ])("asks before %s ends the game", async (_, keys, code) => {
    const { type } = open(TWO);
    const asked = await type(`krgby\n02\npwrg\n${keys}`);
    expect(asked.prompt).toBe(`That answer ends the game. Is ${code} your code?`);
    expect(await type("\n")).toMatchObject({ task: "over", round: { code } });
  });
});

describe("showing the code", () => {
  it("is unseen while a breaker at the screen is still guessing", async () => {
    const { type, screen } = open(TWO);
    expect(await type("krgby\nsmm")).toMatchObject({
      masked: true,
      remark: { message: expect.toSatisfy((message) => !/magenta/i.test(say(message))) },
    });
    const refused = await screen.play({ type: "show", code: "MMCW" });
    expect(refused.error.reason).toBe("A code is 4 of R G B Y P W C M, with no repeats.");
    expect(await type("cwp\n")).toMatchObject({ task: "guess", round: { code: null } });
  });

  it("is in the open once the guessing is over", async () => {
    const { type } = open({ ...TWO, rules: { ...SMALL, turns: 1 } });
    expect(await type("krgb\n2\n")).toMatchObject({ task: "show", masked: false });
  });

  it("asks before a code overrules answers that agree", async () => {
    const { type } = open(TWO);
    expect(await type("krgby\n2\npwcm\nsmcwp\n")).toMatchObject({ confirming: true });
    expect(answers(await type("~"))).toEqual([[2, 0]]);
    expect(answers(await type("\n\n"))[0]).toEqual([0, 0]);
  });
});

describe("a hint", () => {
  async function hinted(meanwhile) {
    const { type, screen } = open();
    await type("");
    await type(`h${meanwhile}`);
    await until(screen, ({ hint }) => hint?.state === "done");
    return screen.snapshot();
  }

  it("fills the row, but not over pegs typed while it was on its way", async () => {
    expect(pegs(await hinted(""))).toBe("RGBY");
    const late = await hinted("mc");
    expect([pegs(late), say(remarkOf(late).message)]).toEqual([
      "MC..",
      expect.stringMatching(/^Try RGBY/),
    ]);
  });

  it("marks the game of the player who took it, and not the other's", async () => {
    const { type, screen } = open({ ...TWO, rules: { ...SMALL, games: 2 } });
    await type("rgb\nh");
    await until(screen, ({ hint }) => hint?.state === "done");
    expect((await type("rgb\n")).prompt).toBe("Player 2 broke the code in 1 guess, with help.");
    expect((await type("\nrgb\nrgb\n")).prompt).toBe("Player 1 broke the code in 1 guess.");
  });
});

describe("at a table", () => {
  it("a row that is being sent is neither edited nor sent again", async () => {
    const { type, atTable, screen } = open();
    await type("");
    await type("pwcm\nrgby");
    atTable({ sending: true });
    screen.remove(0);
    screen.swap(0, 1);
    screen.recall();
    screen.choose("M", 0);
    screen.submit();
    expect((await screen.play({ type: "resign" })).ok).toBe(false);
    const sent = await type("#<_l \nu\n");
    expect([pegs(sent), sent.prompt, sent.round.rows.length]).toEqual([
      "RGBY",
      "Make guess 2 of 10.",
      1,
    ]);
    expect(actionsOf(screen)).toEqual([]);
    atTable({ sending: false });
    expect(pegs(await type("#"))).toBe("RGB.");
  });

  it("a result is put away when the player's clock starts", async () => {
    const { type, atTable, screen } = open({ ...TWO, rules: { ...SMALL, games: 2 } });
    expect((await type("rgb\nrgb\n")).task).toBe("between");
    atTable({ clockRunning: true });
    expect(screen.snapshot().task).toBe("set");
  });
});
