import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { pegbox, scratch } from "../support/pegbox.ts";
import { hasTmux } from "../support/programs.ts";
import { openTerminal } from "../support/tmux.ts";

describe.skipIf(!hasTmux)("your games on the full screen", () => {
  test("a daily leads to its result, the history to its replay, and both to the statistics", async () => {
    const terminal = openTerminal("daily mastermind --date 2026-03-29");
    await terminal.see("Daily 2026-03-29");
    terminal.type("rgby\rycwm\r\r");
    await terminal.see(/Streak: 1 day[\s\S]*2\/10/);
    terminal.press("Escape");
    await terminal.click("History");
    await terminal.see(/Daily +✓ Broken in 2 guesses/);
    terminal.press("Enter", "End", "Left");
    await terminal.see(/Move 2 of 3[\s\S]*You guessed RGBY: 0B1W[\s\S]*A perfect guess/);
    terminal.press("Escape");
    await terminal.see("All games");
    terminal.press("Escape");
    await terminal.click("Statistics");
    await terminal.see("Perfect play takes");
    terminal.press("C-c");
    await terminal.seeCleanExit(130);
  });

  test("a challenge is made and played from the menu", async () => {
    const terminal = openTerminal("");
    await terminal.click("Challenge");
    await terminal.click("Set a code");
    await terminal.see("Type 4 of");
    terminal.type("rgyy\r");
    await terminal.see("there twice");
    terminal.type("\x7fb\r");
    await terminal.see("Send this link");
    const [link] = /http\S+/.exec(terminal.screen());
    terminal.type(`\rc\r${link}\rrgyb\r`);
    await terminal.see("You broke the code in 1 guess");
  });

  test("settings last, and the backup holds them", async () => {
    const file = join(scratch(), "games.json");
    const terminal = openTerminal("");
    await terminal.see("Settings");
    expect(terminal.painted()).toContain("38;5;244");
    terminal.press("t", "Down", "Right", "Enter");
    await expect.poll(terminal.painted).not.toContain("38;5;244");
    await terminal.see("How to play");
    terminal.type(`b\r\x15${file}\r`);
    await terminal.see("Exported 0 games and 1 preference");

    const home = scratch();
    pegbox(["import", file], { home });
    const later = openTerminal("", { home });
    await later.see("How to play");
    expect(later.painted()).not.toContain("38;5;244");
  });
});
