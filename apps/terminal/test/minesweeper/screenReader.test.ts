import { expect, test } from "vitest";
import { pegbox, scratch } from "../support/pegbox.ts";
import { boardFile } from "./board.ts";

const GRID = /[|+#│■×]| {3}/;

test("by ear, a game and its records are sentences with no grid", () => {
  const home = scratch();
  pegbox("settings --screen-reader", { home });
  const input =
    "0 0\nrow 1\ncolumn 2\nrow 3\nnumbers 0\nodds\nlook 1 2\nf 1 3\nnumbers 0\nrules\n2 5\n";
  const { stdout } = pegbox(["minesweeper", "--board", boardFile()], { home, input });
  for (const sentence of [
    "3 rows of 6 columns",
    "Opened 9 cells from row 0, column 0.",
    "Row 1: columns 0 to 1, empty; column 2, 1; columns 3 to 5, hidden.",
    "Column 2: rows 0 to 2, 1.",
    "Give a row from 0 to 2.",
    "1 at row 0, column 2. 2 hidden:",
    "surely safe",
    "1 at row 0, column 2, beside 1 flag. 1 hidden:",
    "You hit a mine",
  ]) {
    expect(stdout).toContain(sentence);
  }
  expect(stdout).not.toMatch(GRID);
  expect(pegbox("history", { home }).stdout).toMatch(/, Minesweeper, .*, id \S+\.\n/);
  expect(pegbox("minesweeper --plain", { home }).stdout).toContain("+---+");
});

test("by ear, three moves on expert take under a kilobyte, and statistics have no chart", () => {
  const home = scratch();
  const args = "minesweeper --level expert --seed a --screen-reader";
  const { stdout } = pegbox(args, { home, input: "8 15\nf 0 0\nf 0 0\ngive up\n" });
  expect(stdout.length).toBeLessThan(1000);
  const stats = pegbox("stats --screen-reader", { home }).stdout;
  expect(stats).toMatch(/^Expert: Won 0%/m);
  expect(stats).not.toMatch(GRID);
});
