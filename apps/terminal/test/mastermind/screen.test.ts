import { describe, expect, test } from "vitest";
import { pegbox } from "../support/pegbox.ts";
import { hasTmux } from "../support/programs.ts";
import { openTerminal } from "../support/tmux.ts";

describe.skipIf(!hasTmux)("Mastermind on the full screen", () => {
  test("Enter plays, and a won game is reviewed and played again", async () => {
    const [, code] = /The code was (\w+)/.exec(
      pegbox("mastermind --seed a", { input: "give up" }).stdout,
    )!;
    const terminal = openTerminal("--seed a");
    await terminal.see("▸ Play");
    terminal.type("\rrr");
    await terminal.see("Red is there twice");
    terminal.type(`gby\r${code}\r`);
    await terminal.see(new RegExp(`You broke the code in 2 guesses.\\s+The code was ${code}`));
    terminal.type("v");
    await terminal.see("Codes left 1,680 →");
    terminal.press("Escape");
    await terminal.see("Play again");
    terminal.press("Enter");
    await terminal.see("Make guess 1 of 10");
    terminal.type("q");
    await terminal.seeCleanExit(0);
  });

  test("guesses typed before the computer has answered are all played", async () => {
    const terminal = openTerminal("");
    await terminal.see("New game");
    terminal.type("n");
    terminal.press("Down", "Right", "Right");
    terminal.type("\rrgby\rpwcm\rgrwp\r");
    await terminal.see(/R +G +B +Y .*\dW.*\n.*P +W +C +M .*\dW.*\n.*G +R +W +P .*\dW/);
    await terminal.see("Computer devil");
  });

  test("two people: the code is unseen, and holding, recall, odds and hints work", async () => {
    const terminal = openTerminal("mastermind --setter human", { env: { NO_COLOR: "1" } });
    await terminal.see("unseen");
    terminal.type("rgyb");
    await terminal.see(/\* +\* +\* +\*/);
    terminal.type("\rr bgc\r");
    await terminal.see(/1 +R +B +G +C +B w w · 1B2W.*\n.* 2 +R +\[ \]/);
    terminal.type("l");
    await terminal.see(/2 +\[R\] +B +G +C/);
    terminal.type("i");
    await terminal.see("144 codes are still possible");
    terminal.type("h");
    await terminal.see(/Try [A-Z]{4}/);
    expect(terminal.painted()).not.toMatch(/\[(\d+;)*([34][0-8]|9\d|10\d)[;m]/);
    terminal.type("u\r");
    await terminal.see(/Player 2 gave up.\s+The code was RGYB/);
  });

  test("the mouse places pegs, marks colours and submits", async () => {
    const terminal = openTerminal("mastermind --setter human");
    await terminal.see("unseen");
    terminal.type("rgyb\r");
    await terminal.see("guess 1 of 10");
    const palette = "R   G   B   Y   P   W   C   M";
    for (const colour of "RBGC") await terminal.click(palette, { right: palette.indexOf(colour) });
    await terminal.click("Enter Guess");
    await terminal.see("1B2W");
    await terminal.click(palette, { button: 2 });
    await terminal.see(/✗ +2 +3/);
  });

  test("at a real board, a contradiction is shown and the code points at the wrong row", async () => {
    const terminal = openTerminal("mastermind --own-feedback --breaker minimax");
    await terminal.see("Give the key pegs for RGBY");
    terminal.type("drbgc\r31\r");
    await terminal.see("3B1W is impossible");
    terminal.type("bww\r");
    await terminal.see(/1B2W.*\n.*▸ 2 +[A-Z]/);
    terminal.type("drgbm\r00\r");
    await terminal.see(/1!.*\n.*2![\s\S]*contradict/);
    terminal.type("srgyb\r");
    await terminal.see("Row 2 was answered 0B0W");
    await terminal.see("broke the code");
  });

  test("the form starts a match, and is remembered", async () => {
    const terminal = openTerminal("");
    await terminal.see("New game");
    terminal.type("n");
    terminal.press("Right", "Right", "Down", "Right", "Up", "Up", "Right", "Enter");
    await terminal.see("Game 1 of 2");
    terminal.type("rrgg\rrrgg\r");
    await terminal.see("Next game");
    terminal.type("\rbbbb\rrrrr\rbbbb\r");
    await terminal.see("Player 2 won the match, 2–1.");
    terminal.type("n");
    await terminal.see(/\[Two players\][\s\S]*\[Classic\]/);
  });

  test("the largest board fits 80×24, and scrolls", async () => {
    const terminal = openTerminal("mastermind --pegs 10 --colours 10 --turns 99 --seed a");
    await terminal.see("↓ 85 more");
    terminal.type(`rgbypwcmot\r${"l\r".repeat(14)}i`);
    await terminal.see(/↑ 3 more[\s\S]*▸16[\s\S]*Make guess 16 of 99[\s\S]*\? Help\n$/);
    await terminal.see("in each place");
    terminal.press("PageUp");
    await terminal.see("↓ 85 more");
  });

  test("the help has the keys and a worked example", async () => {
    const terminal = openTerminal("mastermind");
    await terminal.see("? Help");
    terminal.type("?");
    await terminal.see("Hold a peg");
    terminal.press("PageDown", "PageDown");
    await terminal.see("Red is in the right place.");
  });

  test("line mode on a terminal does not echo the code", async () => {
    const terminal = openTerminal("mastermind --plain --setter human");
    await terminal.see("your code?");
    terminal.type("rgyc\x7fb\r");
    await terminal.see("your guess");
    terminal.type("rbgc\r");
    await terminal.see(/rbgc\n1\. RBGC 1B2W/);
    expect(terminal.screen()).not.toMatch(/rgy/i);
    terminal.press("C-d");
    await terminal.seeCleanExit(0);
  });
});
