import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { collected, pegbox, scratch } from "../support/pegbox.ts";
import { hasTmux } from "../support/programs.ts";
import { openTerminal } from "../support/tmux.ts";

const ON_THE_DAY = { NODE_OPTIONS: `--import=${new URL("dailyClock.mjs", import.meta.url)}` };

describe.skipIf(!hasTmux)("your games on the full screen", () => {
  test("a daily leads to its result, the history to its replay, and both to the statistics", async () => {
    const terminal = openTerminal("daily mastermind --date 2026-03-29", { env: ON_THE_DAY });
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

  test("a large window shows how the chosen game ended, and a small one only the list", async () => {
    const home = scratch();
    pegbox("okey --seats easy,medium --score 2 --seed a", { home });
    pegbox("minesweeper --level expert --no-guess --seed a", { home, input: "autoplay\n" });
    const terminal = openTerminal("history", { home, columns: 120, rows: 40 });
    await terminal.see(/▸ .*Minesweeper[\s\S]*B-\)/);
    terminal.press("Down");
    await terminal.see(/▸ .*Okey[\s\S]*won hand/);
    expect(terminal.screen()).not.toContain("B-)");
    terminal.resize(80, 24);
    await terminal.seeNo("won hand");
    await terminal.see(/▸ .*Okey/);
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

  test("no double Enter, key or click deletes a game, and Y does", async () => {
    const home = scratch();
    for (const input of ["resign\n", "RGYB\nresign\n"])
      pegbox("mastermind --seed a", { home, input });
    const terminal = openTerminal("history", { home });
    await terminal.see("1 of 2");
    terminal.type("dd");
    await terminal.see("Delete this game?");
    terminal.doubleEnter();
    await terminal.see("All games");
    await terminal.doubleClick("Delete");
    await terminal.see("Delete this game?");
    expect(collected(home, "mastermind/finished")).toHaveLength(2);
    terminal.type("yy");
    await terminal.see(/1 of 1[\s\S]*Gave up after 0 guesses/);
    expect(collected(home, "mastermind/finished")).toHaveLength(1);

    terminal.doubleEnter();
    await terminal.see("Move 0 of 2");
    await terminal.doubleClick("Next");
    await terminal.see("Move 2 of 2");
  });

  test("a double Enter passes over no result, link or question", async () => {
    const terminal = openTerminal("daily mastermind --date 2026-03-29");
    await terminal.see("Daily 2026-03-29, no streak");
    terminal.type("ycwm");
    terminal.doubleEnter();
    await terminal.see("broke the code in 1 guess");
    terminal.doubleEnter();
    await terminal.see(/does\s+not\s+count[\s\S]*1\/10/);
    terminal.press("Escape");
    await terminal.doubleClick("Challenge");
    await terminal.see("Play a link");
    terminal.press("Down");
    terminal.doubleEnter();
    await terminal.see("Type 4 of");
    terminal.doubleEnter();
    await terminal.see("Send this link");
    terminal.press("Escape");
    await terminal.click("Backup");
    await terminal.see("Merge such a file");
    terminal.doubleEnter();
    await terminal.see("Which file?");
    terminal.doubleEnter();
    await terminal.see("Exported 1 game");
  });

  test("saving the settings keeps what another window has changed", async () => {
    const terminal = openTerminal("");
    await terminal.click("Settings");
    await terminal.see("Contrast");
    pegbox("settings --theme dark", { home: terminal.home });
    terminal.press("Down", "Right");
    terminal.doubleEnter();
    await terminal.see("How to play");
    expect(pegbox("settings", { home: terminal.home }).stdout).toMatch(
      /Theme +dark.*\nHigh contrast +on/,
    );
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
