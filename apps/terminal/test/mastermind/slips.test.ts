import { describe, expect, test } from "vitest";
import { pegbox } from "../support/pegbox.ts";
import { hasTmux } from "../support/programs.ts";
import { openTerminal } from "../support/tmux.ts";

const PALETTE = "R   G   B   Y   P   W   C   M";

describe.skipIf(!hasTmux)("a slip in Mastermind", () => {
  test.each(["Enter", "click"])("a double %s on each main key acts once", async (way) => {
    const terminal = openTerminal("mastermind --setter human --games 2");
    async function twice(keys: string, label: string, outcome: string | RegExp) {
      terminal.type(keys);
      const offer = `${label === "Give up" ? "Y" : "Enter"} ${label}`;
      await terminal.see(offer);
      if (way === "Enter") terminal.doubleEnter();
      else await terminal.doubleClick(offer);
      await terminal.see(outcome);
      // Once the help has come and gone, the second press has been dealt with.
      terminal.type("?");
      await terminal.see("Keys, and how to play");
      terminal.press("Escape");
      await terminal.see(outcome);
      expect(terminal.screen()).not.toMatch(/Fill all|key pegs first/);
    }
    await terminal.see("unseen");
    await twice("rgyb", "Hide code", "make guess 1");
    await twice("x", "Done", "make guess 1");
    await twice("u", "Give up", /Player 2 gave up[\s\S]*Next game/);
    await twice("", "Next game", "Player 2, enter a code");
    await twice("krbgc", "Guess", /\?B\?W[\s\S]*key pegs for RBGC/);
    await twice("4", "Answer", "Is RBGC your code?");
    await twice("11", "Answer", "make guess 2");
    await twice("rgby\re12", "Mend row", /1B2W[\s\S]*make guess 2/);
    await twice("rgby\rsrgyb", "Show code", "make guess 3");
    await twice("rgyb", "Guess", /Player 1 broke the code[\s\S]*Play again/);
    await twice("", "Play again", /Game 1 of 2[\s\S]*Player 1, enter a code/);
  });

  test("a double Enter on another guess, and on the answer that ends the game", async () => {
    const terminal = openTerminal("mastermind --own-feedback --breaker minimax");
    await terminal.see("key pegs for RGBY");
    terminal.type("dmcwp");
    terminal.doubleEnter();
    terminal.type("4\r");
    await terminal.see("Is MCWP your code?");
    terminal.doubleEnter();
    terminal.type("v");
    await terminal.see("Codes left 1,680 → 1");
  });

  test("a double click on a colour places two pegs", async () => {
    const terminal = openTerminal("mastermind --repeats");
    await terminal.see("Make guess 1");
    await terminal.doubleClick(PALETTE);
    await terminal.see(/1 +R +R +\[ \]/);
  });

  test("a code that is shown in mid-game stays unseen", async () => {
    const terminal = openTerminal("mastermind --own-feedback");
    await terminal.see("make guess 1");
    terminal.type("rgby\rsmcwp");
    await terminal.see(/\* +\* +\* +\*[\s\S]*enter your code unseen/);
  });

  test("quitting between two games keeps the result, for either way of resuming", async () => {
    const first = openTerminal("mastermind --setter human --games 2");
    await first.see("unseen");
    first.type("rgyb\rrgyb\rq");
    await first.seeCleanExit(0);
    const second = openTerminal("resume", { home: first.home });
    await second.see(/The code was RGYB[\s\S]*Next game/);
    second.type("q");
    await second.seeCleanExit(0);
    expect(pegbox("resume", { home: first.home }).stdout).toMatch(
      /The code was RGYB[\s\S]*Game 2 of 2/,
    );
  });
});
