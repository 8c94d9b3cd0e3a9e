import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { collected, pegbox, pegboxJson, scratch } from "../support/pegbox.ts";
import { hasTmux } from "../support/programs.ts";
import { openTerminal } from "../support/tmux.ts";
import { boardFile } from "./board.ts";

const click = (seconds: number, row: number, column: number) =>
  ["lc", "lr"].map(
    (half) =>
      `${seconds.toFixed(2)} ${half} ${column + 1} ${row + 1} (${16 * column + 8} ${16 * row + 8})`,
  );

/** An opening, a 50/50, and after a pause a needless guess on a mine. */
const RAWVF = [
  ...["RawVF_Version: Rev6", "Player: Tester", "Width: 6", "Height: 2", "Mines: 2", "Board:"],
  ...["000*00", "00000*", "Events:", "0.00 start"],
  ...click(0, 0, 0),
  ...click(0.5, 1, 3),
  ...click(2, 1, 5),
  "2.00 blast",
].join("\n");

function replayFile() {
  const path = join(scratch(), "game.rawvf");
  writeFileSync(path, RAWVF);
  return path;
}

test("a file's review in JSON", () => {
  expect(pegboxJson(`minesweeper review ${replayFile()}`)).toMatchObject({
    ...{ width: 6, height: 2, mines: 2, won: false, seconds: 2, threeBV: 5 },
    ...{ guesses: 2, needlessGuesses: 1, survival: 0.25, threeBVPerSecond: 1 },
    pauses: [{ move: 2, from: 0.5, seconds: 1.5 }],
    moves: [
      { type: "reveal", cell: [0, 0], guess: false },
      { cell: [1, 3], seconds: 0.5, guess: true, needless: false, risk: 0.5, missed: null },
      {
        needless: true,
        missed: { reason: expect.stringContaining("1 at (1, 3)") },
        better: { cell: [expect.any(Number), 4], risk: 0 },
      },
    ],
  });
});

test("a report in a pipe, from stdin too", () => {
  const { stdout } = pegbox("minesweeper review -", { input: RAWVF });
  expect(stdout).toContain(
    "2 guesses, 1 of them needless. The chance of surviving them all was 25.0%.",
  );
  expect(stdout).toMatch(
    /Move 3, at 0:02\. A needless guess at row 1, column 5: 50%.*\n {3}.*are safe/,
  );
  expect(stdout).toContain("A pause of 1.50 s");
});

test("a saved game is reviewed by its id or as the last, but not while it can be played on", () => {
  const home = scratch();
  const review = (...words: string[]) => pegbox(["minesweeper", "review", ...words], { home });
  const refusal = (text: string) => ({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(text),
  });
  expect(review()).toMatchObject(refusal("no finished game"));
  pegbox(`minesweeper --board ${boardFile()}`, { home, input: "0 0\n" });
  const { id } = JSON.parse(readFileSync(collected(home, "minesweeper/open")[0], "utf8"));
  expect(review(id)).toMatchObject(refusal("not over"));
  pegbox("resume", { home, input: "1 3\n" });
  expect(JSON.parse(review(id.slice(0, 6), "--json").stdout)).toMatchObject({
    guesses: 1,
    won: false,
  });
  expect(review().stdout).toContain("Hit a mine");
  expect(review("zzz")).toMatchObject(refusal("There is no file"));
  expect(review("gone.avf")).toMatchObject(refusal("gone.avf"));
});

describe.skipIf(!hasTmux)("the review on the full screen", () => {
  const env = { NO_COLOR: "1", LC_ALL: "C" };

  test("plays a file, shows the missed cells, and plays on from there", async () => {
    const terminal = openTerminal(`minesweeper review ${replayFile()}`, { env, rows: 30 });
    await terminal.see(/Needless +1.*Tester.*2 guesses/s);
    await terminal.see(/●.*\?~+×/);
    terminal.type("p");
    await terminal.see(/Move 3 of 3.*Hit a mine/s);
    await terminal.click("Forced guess");
    await terminal.see(/Move 1 of 3.*Next: A forced guess/s);
    terminal.type("m");
    await terminal.see(/Move 2 of 3.*\+■.*Next: A needless guess/s);
    terminal.type("z");
    await terminal.see("3 safe cells to go");
    terminal.type("l k l ");
    await terminal.see("with a known board");
    terminal.type("q");
    await terminal.seeCleanExit(0);
  });

  test("a finished game opens its review with one key, and Escape comes back", async () => {
    const terminal = openTerminal(`minesweeper --board ${boardFile()}`, { env });
    await terminal.see("Reveal any cell");
    terminal.type(" ");
    await terminal.see("You hit a mine");
    terminal.type("v");
    await terminal.see(/Move 0 of 1.*No guesses/s);
    terminal.press("Escape");
    await terminal.see("You hit a mine");
  });
});
