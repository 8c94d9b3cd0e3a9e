import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { collected, pegbox, scratch } from "./support/pegbox.ts";
import { hasTmux } from "./support/programs.ts";
import { openTerminal } from "./support/tmux.ts";

const saves = (home: string) =>
  collected(home, "mastermind/open").map((file) => readFileSync(file, "utf8"));

async function midGame(options = {}) {
  const terminal = openTerminal("mastermind --setter human", options);
  await terminal.see("unseen");
  terminal.type("rgyb\rrbgc\r");
  await terminal.see("1B2W");
  return terminal;
}

describe.skipIf(!hasTmux)("the full screen", () => {
  test("survives resizing, and says when the window is too small", async () => {
    const terminal = await midGame({ env: { CI: "true" } });
    terminal.type("pw");
    await terminal.see(/2 +P +W/);
    terminal.resize(50, 12);
    await terminal.see("It is 50×12. Pegbox needs 80×24.");
    terminal.resize(140, 50);
    await terminal.see(/▂▅▆▅▂ .*\n.*2 +P +W/);
    terminal.resize(80, 24);
    await terminal.see(/^ +Mastermind.*10 turns\n(.*\n){22}.*\? Help\n$/);
    await terminal.see(/1B2W.*\n.*2 +P +W/);
  });

  test.each([
    ["Ctrl-C", 130],
    ["SIGTERM", 143],
    ["SIGHUP", 129],
  ] as const)("%s saves the game and restores the terminal", async (way, code) => {
    const terminal = await midGame();
    if (way === "Ctrl-C") terminal.press("C-c");
    else terminal.signal(way);
    await terminal.seeCleanExit(code);
    expect(pegbox("resume", { home: terminal.home }).stdout).toContain("RBGC 1B2W");
  });

  test("a double Enter or a double click is one press", async () => {
    const terminal = openTerminal("");
    await terminal.see("Games of hidden information");
    terminal.press("Right");
    terminal.doubleEnter();
    terminal.press("Down", "Escape");
    await terminal.see("Games of hidden information");
    expect(saves(terminal.home)).toEqual([]);
    await terminal.doubleClick("? Help");
    await terminal.see("Q or Ctrl-C");
  });

  test("a click on the bottom line acts before the keys that follow it", async () => {
    const terminal = openTerminal("");
    await terminal.see("N New game");
    const column = terminal.screen().split("\n")[23].indexOf("N New game") + 1;
    terminal.type(`\x1b[<0;${column};24M?`);
    await terminal.see(/Keys[\s\S]*Enter +Start/);
  });

  test("the notice that the window is too small stops a game's clock", async () => {
    const terminal = openTerminal("minesweeper --seed a");
    const runningSince = () =>
      JSON.parse(readFileSync(collected(terminal.home, "minesweeper/screens")[0], "utf8"))
        .runningAt;
    await terminal.see("Reveal any cell");
    terminal.type(" ");
    await terminal.see("safe cells to go");
    await expect.poll(runningSince).not.toBeNull();
    terminal.resize(50, 12);
    await expect.poll(runningSince).toBeNull();
    terminal.resize(80, 24);
    await expect.poll(runningSince).not.toBeNull();
  });

  test("a crash restores the terminal, and prints no stack", async () => {
    const fault = join(scratch(), "fault.cjs");
    writeFileSync(fault, 'process.on("SIGUSR2", () => { throw new Error("Boom"); });');
    const terminal = await midGame({ env: { NODE_OPTIONS: `--require=${fault}` } });
    terminal.signal("SIGUSR2");
    await terminal.seeCleanExit(1);
    expect(terminal.screen()).toMatch(/^pegbox: Something went wrong: Boom.*\nexit/);
  });

  test("after kill -9, Enter goes on where the game was", async () => {
    const { home, signal, see } = await midGame();
    await expect.poll(() => saves(home).join()).toContain("RBGC");
    signal("SIGKILL");
    await see("exit 137");
    const next = openTerminal("", { home });
    await next.see("▸ Resume");
    next.type("\rrgyb\r");
    await next.see("broke the code in 2 guesses");
  });

  test("a damaged save is reported, and a new game starts", async () => {
    const home = scratch();
    pegbox("mastermind", { home });
    writeFileSync(collected(home, "mastermind/open")[0]!, "not a game");
    const terminal = openTerminal("", { home });
    await terminal.see("▸ Resume");
    terminal.press("Enter");
    await terminal.see(/guess 1 of 10[\s\S]*A saved game is damaged/);
    expect(readFileSync(collected(home, "mastermind/damaged")[0]!, "utf8")).toBe("not a game");
  });

  test("a store that cannot be written gives a warning, and play goes on", async () => {
    const home = join(scratch(), "file");
    writeFileSync(home, "");
    const terminal = await midGame({ home });
    await terminal.see("not being saved");
    terminal.type("rgyb\r");
    await terminal.see("broke the code");
  });

  test("two windows on one game each keep their own moves", async () => {
    const first = await midGame();
    const { home } = first;
    await expect.poll(() => saves(home).join()).toContain("RBGC");
    const second = openTerminal("resume", { home });
    await second.see("1B2W");
    first.type("pwcm\r");
    await expect.poll(() => saves(home).join()).toContain("PWCM");
    second.type("mcwp\r");
    await second.see("another window");
    const guesses = saves(home).map((save) => save.match(/PWCM|MCWP/g)?.join());
    expect(guesses.sort()).toEqual(["MCWP", "PWCM"]);
  });
});
