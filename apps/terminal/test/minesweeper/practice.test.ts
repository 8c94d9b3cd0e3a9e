import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { leaksIn, PSEUDO, unaccented } from "../pseudo/language.ts";
import { converse, pegbox, pegboxJson, scratch } from "../support/pegbox.ts";
import { hasTmux } from "../support/programs.ts";
import { openTerminal } from "../support/tmux.ts";
import { boardFile } from "./board.ts";

const POSITION = "...\n...\n121\n";

function positionFile(text = POSITION) {
  const path = join(scratch(), "position.txt");
  writeFileSync(path, text);
  return path;
}

test("the game's own help stays in the chosen language beside these commands", () => {
  const { stdout } = pegbox("minesweeper --help --lang tr");
  expect(stdout).toContain("Sayılara bakarak mayın tarlasını temizle");
  expect(stdout).toContain("Bir konumun olasılıkları");
});

describe("analyse, in a pipe", () => {
  const analyse = (flags, input = POSITION) => pegbox(`minesweeper analyse ${flags}`, { input });

  test("prints the odds, the safe cells and the reasons", () => {
    const { stdout } = analyse("--mines 3");
    for (const part of [
      "33%",
      "Safe (row column): 1 1",
      "Mines (row column): 1 0, 1 2",
      "This is a 1-2-1.",
    ]) {
      expect(stdout).toContain(part);
    }
    expect(analyse("--mines 3 --screen-reader").stdout).toContain("Cells 1 1: surely safe.");
    expect(analyse("--mines 2 --cell 0,0").stdout).toMatch(/1\. This is a 1-2-1.*\n2\. Every mine/);
    expect(analyse("--mines 3 --cell 0,0").stdout).toContain("Nothing proves (0, 0) either way");
  });

  test("gives the same as JSON, from a file or in a batch", () => {
    const report = pegboxJson(`minesweeper analyse ${positionFile()} --mines 3`);
    expect(report).toMatchObject({
      exact: true,
      safe: [[1, 1]],
      guess: null,
      reasons: [{ pattern: "1-2-1" }],
    });
    const request = JSON.stringify({ rows: POSITION.trim().split("\n"), mines: 3 });
    expect(JSON.parse(analyse("--batch", request).stdout)).toEqual(report);
  });

  test.each([
    ["--mines 1", "need at least 2 mines"],
    ["", "Say how many mines"],
    ["--mines 3 --cell 2,0", "open already"],
    ["--mines 3 --cell 3,0", "0 to 2"],
  ])("refuses %j", (flags, why) => {
    expect(analyse(flags)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(why),
    });
  });
});

describe("drills, in line mode", () => {
  test("a miss gives the reason, and the JSON has each position's answer", () => {
    const input = "0 6\nnext\ngive up\nquit\n";
    const { stdout, stderr } = pegbox("minesweeper drill 1-2-1 --seed a --json", { input });
    expect(stderr).toMatch(/A miss: \(0, 6\) could be a mine.*This is a 1-2-1/s);
    const { finished, positions } = JSON.parse(stdout);
    expect([finished, positions.length, positions[0].safe]).toEqual([
      false,
      2,
      [
        [1, 4],
        [3, 4],
        [4, 4],
      ],
    ]);
    expect(pegbox("minesweeper drill 1-3")).toMatchObject({ status: 2 });
    expect(pegbox("minesweeper drill 121 --seed a --screen-reader").stdout).not.toContain("+---");
  });

  test("a clean round from the menu sets a best time, which moves to another device", async () => {
    const [home, other] = [scratch(), scratch()];
    const talk = converse("--plain", home);
    talk.say("drills\ncount");
    for (let at = 1; at <= 5; at++) {
      const [, left, grid] = await talk.hear(/of 5\. (\d+) mines? .*?\n(.*?)\nOpen the/s);
      const mines = Number(left) + grid.split("F").length - 1;
      const { stdout } = pegbox(`minesweeper analyse --mines ${mines} --json`, { input: grid });
      for (const cell of JSON.parse(stdout).safe) talk.say(cell.join(" "));
    }
    await talk.hear(/5 of 5 solved.*first best time/s);
    await talk.exited;
    pegbox("import -", { home: other, input: pegbox("export -", { home }).stdout });
    expect(pegbox("minesweeper drill", { home: other }).stdout).toMatch(
      /^count: .* Best [\d.]+ s$/m,
    );
  });

  test("a needless guess of one's own game comes back, until it is put right", () => {
    const home = scratch();
    pegbox(`minesweeper --board ${boardFile()}`, { home, input: "0 0\n1 3\n" });
    const { stdout } = pegbox("minesweeper drill missed", { home, input: "0 3\n" });
    expect(stdout).toMatch(/You guessed at \(1, 3\).*1 of 1 solved/s);
    expect(pegbox("minesweeper drill missed", { home }).stderr).toContain("Nothing is waiting");
  });
});

describe.skipIf(!hasTmux)("on the full screen", () => {
  test("a position is pasted, asked about and drawn on, and is there next time", async () => {
    const terminal = openTerminal("");
    await terminal.click("Analyse");
    await terminal.see("9 cells are proved safe");
    terminal.type("vq?\r\r");
    await terminal.see('"q"');
    terminal.type(`\x15${POSITION.replaceAll("\n", "\r")}\r`);
    await terminal.see("How many mines");
    terminal.type("]]]");
    await terminal.see("This is a 1-2-1");
    await terminal.click("[·]");
    await terminal.see("Nothing proves (0, 0)");
    terminal.type("8");
    await terminal.see("No layout fits");
    terminal.type("zq");
    await terminal.seeCleanExit(0);
    await openTerminal("minesweeper analyse", { home: terminal.home }).see("1 cell is proved safe");
  });

  test("a drill is played by keys, and a miss shows the reason", async () => {
    const terminal = openTerminal("minesweeper drill 1-2-1 --seed a");
    await terminal.see("The clock runs");
    terminal.type("\rKLhhj jj j ");
    await terminal.see("Position 2 of 5");
    terminal.type("KH  ");
    await terminal.see(/A miss: \(0, 0\).*This is a 1-2-1/s);
    terminal.type("\rp");
    await terminal.see(/Position 3 of 5.*Paused/s);
    terminal.press("Escape");
    await terminal.see("Your own misses");
    terminal.type("q");
    await terminal.seeCleanExit(0);
  });

  test.each([
    [
      "drill --seed a",
      [
        ["", "No time yet"],
        ["\r", "The clock runs"],
        ["\ru", "Here is the reason"],
        ["?", "Show the reason"],
      ],
    ],
    [
      "analyse",
      [
        ["", "proved safe"],
        ["v", "A row a line"],
        ["\x1b\fn", "Width"],
        ["\r?", "Hide every cell"],
      ],
    ],
  ])("no English bypasses the catalogue in %s", async (args, steps) => {
    const terminal = openTerminal(`minesweeper ${args}`, { env: PSEUDO, columns: 140, rows: 40 });
    for (const [keys, shows] of steps) {
      if (keys !== "") terminal.type(keys);
      await expect.poll(() => unaccented(terminal.screen())).toMatch(shows);
      expect(leaksIn(terminal.screen())).toEqual([]);
    }
  });
});
