import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { collected } from "../support/pegbox.ts";
import { hasTmux } from "../support/programs.ts";
import { openTerminal } from "../support/tmux.ts";
import { boardFile } from "./board.ts";

// Without UTF-8 the marks are letters.
const env = { NO_COLOR: "1", LC_ALL: "C" };

const movesOn = (home: string, ...collections: string[]) =>
  collections
    .flatMap((collection) => collected(home, `minesweeper/${collection}`))
    .flatMap((file) => JSON.parse(readFileSync(file, "utf8")).moves)
    .map(({ move }) => move.type);

describe.skipIf(!hasTmux)("Minesweeper on the full screen", () => {
  test("by keys: a pause, a loss, the same board, a win and an export", async () => {
    const terminal = openTerminal(`minesweeper --board ${boardFile()}`, { env });
    await terminal.see("Reveal any cell");
    terminal.type("HK lllfjfjf");
    await terminal.see(/\* -1 /);
    terminal.type("p");
    await terminal.see("Paused");
    expect(terminal.screen()).not.toContain("■");
    terminal.type("pkf ");
    await terminal.see(/1 +X .*1 +@ .*1 +\+X +■ +\*/s);
    await terminal.see(/2 flags were wrong.*There was a safe move/s);
    terminal.type("sHK llj");
    terminal.press("Right", "f", "Left", "Enter", "Up", "Right", "c", "End", "Space");
    terminal.type("hjj ");
    await terminal.see(/You won in .*\n.*3BV 5 .*Efficiency 83%/);
    terminal.type("e");
    await terminal.see(/The board is in .*mbf/s);
    expect(terminal.painted()).not.toMatch(/\[(\d+;)*([34][0-8]|9\d|10\d)[;m]/);
    terminal.type("q");
    await terminal.seeCleanExit(0);
  });

  test("by mouse: reveal, flag, chord, and the face restarts", async () => {
    const terminal = openTerminal(`minesweeper --board ${boardFile()}`, { env });
    await terminal.click("2    ■", { right: 5 });
    await terminal.see("7 safe cells to go");
    await terminal.click("1                  1", { right: 26, button: 2 });
    await terminal.click("1     [F]", { button: 1 });
    await terminal.see("5 safe cells to go");
    await terminal.click("F      ■", { right: 7 });
    await terminal.see("4 safe cells to go");
    await terminal.doubleClick(":-)");
    await terminal.see("Give up this game for a new board?");
    await terminal.click("Yes, restart");
    await terminal.see(/first click opens|first click safe/);
    expect(movesOn(terminal.home, "open")).toEqual([]);
  });

  test("expert fits 80×24, is resumed, gives help, and plays itself", async () => {
    const first = openTerminal("minesweeper --level expert --no-guess --seed a");
    await first.see(/✹ 99 .*\n +0 .*\n(.*\n){14} +15 .*\n +0 +5 +10 +15 +20 +25/);
    expect(first.screen()).not.toMatch(/[▸▾]/);
    first.type(" ");
    await first.see("safe cells to go");
    const [progress] = /\d+ safe cells to go/.exec(first.screen())!;
    first.press("C-c");
    await first.seeCleanExit(130);

    const terminal = openTerminal("resume", { home: first.home });
    await terminal.see(progress);
    terminal.type("i");
    await terminal.see(/ok.*Figures are chances/s);
    terminal.type("t");
    await terminal.see(/(is|are)\s+safe/);
    terminal.type("n");
    await terminal.see("never needed");
    terminal.press("Left", "Left", "Enter");
    await terminal.see("Beginner · 9×9 · 10 mines · no guessing");
    terminal.type("a");
    await terminal.see(/You won in [\d.]+ s, with autoplay/);
  });

  test("a quit keeps the time and the pause, and the timer stops behind the help", async () => {
    const first = openTerminal(`minesweeper --board ${boardFile()}`, { env });
    await first.see("Reveal any cell");
    first.type("HK ");
    await first.see(/ 0:(?!0[01])/);
    first.type("?");
    const uiState = () =>
      JSON.parse(readFileSync(collected(first.home, "minesweeper/screens")[0], "utf8"));
    await expect.poll(uiState).toMatchObject({ paused: false, runningAt: null });
    first.press("Escape");
    await expect.poll(() => uiState().runningAt).not.toBeNull();
    first.type("q");
    await first.seeCleanExit(0);
    expect(uiState().runningAt).toBeNull();

    const second = openTerminal("resume", { home: first.home, env });
    await second.see("7 safe cells to go");
    second.type("p");
    await second.see("Paused");
    const [time] = / 0:\d\d/.exec(second.screen())!;
    expect(time).not.toMatch(/0:0[01]/);
    second.type("q");
    await second.seeCleanExit(0);
    await openTerminal("resume", { home: first.home, env }).see(new RegExp(`${time}.*Paused`, "s"));
  });

  test("a double click or a double Enter does one thing, but on a cell both count", async () => {
    const terminal = openTerminal(`minesweeper --board ${boardFile()}`, { env });
    const moves = () => movesOn(terminal.home, "open", "finished");
    await terminal.click("2    ■", { right: 5 });
    await terminal.see("7 safe cells to go");
    await terminal.doubleClick("1                  1", { right: 26, button: 2 });
    await expect.poll(moves).toEqual(["reveal", "flag", "clear"]);

    // The cursor is on a mine.
    for (const [key, prompt, slip] of [
      ["p", "Paused", () => terminal.doubleEnter()],
      ["p", "Paused", () => terminal.doubleClick("1                   Paused", { right: 26 })],
      ["p", "Paused", () => terminal.doubleClick("Resume")],
      ["r", "new board?", () => terminal.doubleEnter()],
      ["u", "see the mines?", () => terminal.doubleClick("Play on")],
      ["a", "take over?", () => terminal.doubleClick("Play on")],
    ] as const) {
      terminal.type(key);
      await terminal.see(prompt);
      await slip();
      await terminal.see("7 safe cells to go");
    }
    await terminal.doubleClick("Restart");
    await terminal.see("new board?");
    terminal.type(" u");
    await terminal.doubleClick("Yes, give up");
    await terminal.see("You gave up");
    await terminal.doubleClick("Same board");
    await terminal.see("Reveal any cell");
    terminal.type("uy");
    await terminal.doubleClick("Play again");
    await terminal.see("Reveal any cell");
    terminal.type("n");
    await terminal.see("New game of Minesweeper");
    terminal.doubleEnter();
    await terminal.see("Reveal any cell");
    terminal.type("q");
    await terminal.seeCleanExit(0);
    expect(moves().sort()).toEqual(["clear", "flag", "resign", "resign", "reveal"]);
  });

  test("a large board scrolls, and survives a window that shrinks below it", async () => {
    const terminal = openTerminal("minesweeper --size 1000", { columns: 120, rows: 40, env });
    await terminal.see(/500 .*>■/);
    terminal.type("JJJf");
    await terminal.see(/530 .*>F/);
    terminal.resize(40, 10);
    await terminal.see("too small");
    terminal.resize(80, 24);
    await terminal.see(/530 .*>F/);
    terminal.type("\x1b[<64;9;9M".repeat(20));
    await terminal.see(/ 460 /);
    terminal.press("End");
    await terminal.see(/530 .*>■\n/);
  });

  test("a large window has larger cells and live figures, and a clicked key keeps its turn", async () => {
    const size = { columns: 120, rows: 40 };
    const terminal = openTerminal("minesweeper --level expert --no-guess --seed a", size);
    await terminal.see(/\n +0 .*\n.*▂.*\n +1 .*Safe cells left +381\n/);
    await terminal.see("? Help");
    const lines = terminal.screen().split("\n");
    const click = `\x1b[<0;${lines[39]!.indexOf("F Flag") + 1};40M`;
    terminal.type(` HK${click}jf`);
    await terminal.see(/\n +0 +⚑ .*\n.*\n +1 +\[⚑\]/);
    await terminal.see(/Cleared +13%.*Flags ⚑ +2\/99/s);
    // A cell's second line is its own.
    const foot =
      terminal
        .screen()
        .split("\n")
        .findIndex((line) => /^ +15 /.test(line)) + 2;
    terminal.type(`\x1b[<2;7;${foot}M`);
    await terminal.see(/\n +15 \[⚑\]/);
    terminal.resize(79, 40);
    await terminal.see("too small");
    expect(terminal.screen()).not.toMatch(/[⚑▂·]/);
  });

  test("says so when no no-guess board is found", async () => {
    const terminal = openTerminal("minesweeper --size 2 --mines 1");
    await terminal.see("Reveal any cell");
    terminal.type("n");
    terminal.press("Up", "Up", "Up", "Right", "Enter");
    await terminal.see(/New game of Minesweeper.*no-guess/s);
  });
});
