import { describe, expect, test } from "vitest";
import { revealFrames } from "../../src/games/mastermind/screen/useReveal.ts";
import { pegbox, scratch } from "../support/pegbox.ts";
import { hasTmux } from "../support/programs.ts";
import { openTerminal } from "../support/tmux.ts";

const play = (args: string, lines: string, home = scratch()) =>
  pegbox(args, { home, input: `${lines.replaceAll(";", "\n")}\n` }).stdout;

test("for a screen reader, pegs are named in words and the fingerprint waits", () => {
  const said = play("mastermind --seed a --screen-reader", "rgby;hint;odds;review;give up");
  expect(said).toContain("1. red, green, blue, yellow: 1 black, 2 white");
  expect(said).toMatch(/Try \w+, \w+[\s\S]*Place 1: red \d+%[\s\S]*1,680 to 144/);
  expect(said.replace(/For the coach.*/, "")).not.toMatch(/[A-Z]{4}|\dB\dW|→|fingerprint/);
  expect(play("mastermind --screen-reader", "fingerprint")).toMatch(/fingerprint is \w{16}/);
});

test("so are they in a command's answer", () => {
  expect(play("mastermind hint RGBY=4B --screen-reader", "")).toContain("red, green, blue, yellow");
  expect(play("mastermind break 0123 --rules bulls-and-cows --screen-reader", "")).toContain(
    "0, 1, 2, 3: 4 black, 0 white",
  );
});

test("line mode gives reasons, checks guesses, and practises the last game", () => {
  const home = scratch();
  const lines = "rgyb;grby;reasons;check warn;rgpw;no;grby;yes;check refuse;rgpw;rgyb";
  const said = play("mastermind --setter human", lines, home);
  expect(said).toMatch(/Row 1 [\s\S]*anyway[\s\S]*2\. GRBY[\s\S]*Hard mode\. RGPW[\s\S]*3\. RGYB/);
  expect(play("mastermind --practice", "quit", home)).toMatch(/1\. GRBY 0B4W\n.*turn 2 of 10/);
  expect(pegbox("mastermind --practice nothing").stderr).toContain("no such game");
});

test("key pegs drop in one by one, and then the shield lifts", () => {
  const before = { index: 0, rows: [], code: null, phase: "guess" };
  const won = {
    ...before,
    rows: [{ feedback: { black: 2, white: 0 } }],
    code: "RG",
    phase: "over",
  };
  const frames = revealFrames(before, won);
  expect(frames.map(({ keyPegs }) => Math.min(keyPegs, 2))).toEqual([0, 1, 2, 2, 2, 2]);
  expect(frames.map(({ lift }) => lift)).toEqual([0, 0, 0, 0.25, 0.5, 0.75]);
  expect(revealFrames(won, won)).toEqual([]);
});

describe.skipIf(!hasTmux)("on the full screen", () => {
  test("a large window has the codes left and the coach, and a poor row is retried", async () => {
    const terminal = openTerminal("mastermind --seed a", { columns: 120, rows: 40 });
    await terminal.see("Make guess 1");
    expect(terminal.screen()).not.toContain("fingerprint is");
    terminal.type("#");
    await terminal.see(/fingerprint is \w{16}/);
    terminal.type("qrgby\rl\r");
    await terminal.see(/1 +144 ■+ +★ best[\s\S]*Row 1 had ruled it out/);
    expect(terminal.screen()).not.toContain("with help");
    terminal.type("uy");
    await terminal.see("Z Retry row 2");
    terminal.type("z");
    await terminal.see(/1B2W[\s\S]*Make guess 2 of 10.\s+Practice/);
  });

  test("a hint lights the pegs that it speaks of", async () => {
    const terminal = openTerminal("mastermind --setter human");
    await terminal.see("unseen");
    terminal.type("rgyb\rgrby\r!");
    await terminal.see(/What can be deduced[\s\S]*1» +>G</);
    expect(terminal.painted()).toContain("◖R◗");
  });

  test("the calendar opens an earlier day's daily", async () => {
    const terminal = openTerminal("daily");
    await terminal.click("Mastermind calendar");
    await terminal.see(/Mo +Tu[\s\S]*not played/);
    terminal.press("Left", "Enter");
    await terminal.see("Make guess 1 of 10");
  });
});
