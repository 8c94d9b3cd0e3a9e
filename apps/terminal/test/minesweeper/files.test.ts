import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import {
  avf,
  WON,
  WRITERS,
} from "../../../../packages/core/src/minesweeper/replay/test/writers.ts";
import { collected, pegbox, pegboxJson, scratch } from "../support/pegbox.ts";
import { hasTmux } from "../support/programs.ts";
import { openTerminal } from "../support/tmux.ts";
import { boardFile } from "./board.ts";

const ROWS = ["*....", "...*.", ".....", ".*..."];
const WINNING = "0 0\n0 0\nf 1 3\nquestion 2 5\nc 1 2\nc 0 3\n0 5\n2 4\n";

function file(content, name = "saved") {
  const path = join(scratch(), name);
  writeFileSync(path, content);
  return path;
}

function rowsOf(board: string, input = "") {
  const { stdout } = pegbox(["minesweeper", "generate", "--json", "--board", board], { input });
  return JSON.parse(stdout).boards[0].rows;
}

test.each(["05 04 00 03 00 00 03 01 01 03", "5x4:4,3,u80808", "…?b=54&m=g208"])(
  "--board takes %j itself",
  (text) => expect(rowsOf(text)).toEqual(ROWS),
);

test("--board takes standard input, and a replay's board", () => {
  expect(rowsOf("-", "*0000\n000*0\n00000\n0*000\n")).toEqual(ROWS);
  expect(rowsOf(file(avf(WON)))).toEqual(WON.rows);
});

test.each(["AVF", "RMV 2", "EVF 4", "RAWVF"])("review reads %s, and keeps no record", (name) => {
  const home = scratch();
  const { stdout } = pegbox(["minesweeper", "review", file(WRITERS[name](WON)), "--json"], {
    home,
  });
  expect(JSON.parse(stdout)).toMatchObject({
    width: 6,
    mines: 2,
    won: true,
    seconds: 1.3,
    threeBV: 5,
  });
  expect(collected(home, "minesweeper/finished")).toEqual([]);
});

test.each([
  [avf(WON).subarray(0, 100), "The AVF file is cut off."],
  ["\x11Minesweeper Clone\t2004-2007", "MVF"],
  ["Some notes on my games", "unknown format"],
])("a bad file is refused without figures (%#)", (content, reason) => {
  for (const asked of ["review", "--board"]) {
    const { status, stderr } = pegbox(["minesweeper", asked, file(content)]);
    expect([status, stderr]).toEqual([2, expect.stringContaining(reason)]);
    expect(stderr).not.toMatch(/\d/);
  }
});

test("a mistyped board is told from a missing file", () => {
  expect(pegbox("minesweeper --board 5x4:4,3,u80").stderr).toContain("game ID is cut off");
  expect(pegbox("minesweeper --board 2024-01-02.avf").stderr).toContain("no such file");
});

test("a game is exported as RAWVF, by command or in line mode, and reviews the same", () => {
  const home = scratch();
  const [first, second] = ["first.rawvf", "second.rawvf"].map((name) => join(home, name));
  expect(pegbox("minesweeper export", { home }).status).toBe(2);
  pegbox(["minesweeper", "--board", boardFile()], { home, input: `export ${first}\n${WINNING}` });
  const text = readFileSync(first, "utf8");
  expect(pegbox("minesweeper export", { home }).stdout).toBe(text);
  expect(pegbox(`minesweeper export --output ${second}`, { home }).stdout).toContain(second);
  expect(pegbox(`minesweeper export --output ${second}`, { home }).status).toBe(2);

  const { won, seconds, threeBV, moves } = JSON.parse(
    pegbox("minesweeper review --json", { home }).stdout,
  );
  expect(won).toBe(true);
  expect(pegboxJson(`minesweeper review ${second}`)).toMatchObject({
    won,
    seconds,
    threeBV,
    moves,
  });
});

describe.skipIf(!hasTmux)("from the menu", () => {
  async function openQuestion() {
    const terminal = openTerminal("minesweeper", { env: { NO_COLOR: "1" } });
    await terminal.see("Reveal any cell");
    terminal.type("n");
    await terminal.click("Open a file");
    await terminal.see("paste a board");
    return terminal;
  }

  test("a dropped replay is reviewed, and exported", async () => {
    const terminal = await openQuestion();
    terminal.type("nowhere\r");
    await terminal.see("no such file");
    terminal.press("C-u");
    terminal.type(`${file(avf(WON), "my game.avf").replace(" ", "\\ ")}\r`);
    await terminal.see("Çağrı");
    terminal.type("e");
    await terminal.see(/The replay is in .*rawvf/s);
  });

  test("a pasted position is analysed", async () => {
    const terminal = await openQuestion();
    terminal.type("4x2x2\r11..\r....\r");
    await terminal.see(/Analys.*safe/is);
  });

  test("a pasted grid of several lines is played", async () => {
    const terminal = await openQuestion();
    terminal.type(`${ROWS.join("\r")}\r`);
    await terminal.see(/5×4.*Reveal any cell/s);
  });
});
