import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseRecord, replay, unwrap } from "@pegbox/core";
import { minesweeper } from "@pegbox/core/minesweeper";
import { expect, test } from "vitest";
import { pegbox, pegboxJson, scratch } from "../support/pegbox.ts";
import { hasTmux } from "../support/programs.ts";
import { openTerminal } from "../support/tmux.ts";
import { boardFile } from "./board.ts";

// This seed lays a mine at 2 2, where the second move has to guess.
const BOARD = "minesweeper --size 5 --mines 6 --first-click safe --seed golden-96";

test("a forced guess is safe where the seed had a mine, and after a resume a needless one loses", () => {
  expect(pegbox(BOARD, { input: "0 0\n2 2\n" }).stdout).toContain("You hit a mine");
  const home = scratch();
  const first = pegbox(`${BOARD} --strict`, { input: "0 0\nhint\n2 2\n0 1\n", home });
  expect(first.stdout).toMatch(/strict.*you must guess.*was forced, so it was safe.*Saved/s);
  const { stdout, stderr } = pegbox("resume --json", { input: "4 4\n", home });
  expect(stderr).toMatch(/That guess was needless.*There was a safe move.*\(0, 2\).* safe/s);
  expect(JSON.parse(stdout)).toMatchObject({
    outcome: "lost",
    rules: { strict: true },
    rows: ["22...", "**...", "*.2*.", "*....", "....X"],
  });
});

test("the history gives a game's figures as numbers, and they survive an export", () => {
  const [from, home] = [scratch(), scratch()];
  pegbox(`${BOARD} --strict`, { input: "0 0\n2 2\n0 1\n4 4\n", home: from });
  pegbox("import -", { input: pegbox("export -", { home: from }).stdout, home });
  const { finished, statistics } = JSON.parse(pegbox("history --json", { home }).stdout);
  expect(finished).toMatchObject([
    {
      rules: "5×5, 6 mines, strict",
      strict: true,
      threeBVCleared: 3,
      clicks: 4,
      efficiency: 0.75,
      noFlags: true,
      needlessGuesses: 1,
    },
  ]);
  expect(statistics.minesweeper.levels).toMatchObject([{ strict: true, needlessGuesses: 1 }]);
  expect(pegbox("stats", { home }).stdout).toMatch(/Custom, strict +– +– +1 +1\.00/);
});

test.each(["--level expert --first-click any", "--size 9 --mines 35", "--no-guess"])(
  "the computer wins every strict game with %s",
  (flags) => {
    const tally = pegboxJson(`minesweeper autoplay --strict ${flags} --games 20 --seed all`);
    expect(tally).toMatchObject({ games: 20, wins: 20 });
  },
);

test("the arena judges its games, and saves them with their rulings", () => {
  const folder = scratch();
  const { standings } = pegboxJson(
    `arena minesweeper --strict --size 6 --mines 12 --games 10 --seed all --save 1 --output ${folder}`,
  );
  expect(standings).toMatchObject([{ score: 1 }]);
  const text = readFileSync(join(folder, readdirSync(folder)[0]), "utf8");
  const ended = unwrap(replay(minesweeper, unwrap(parseRecord(minesweeper, text))));
  expect(ended.ending.outcome).toBe("won");
});

test.each([
  ["minesweeper --strict --size 101", "at most 10,000 cells"],
  ["minesweeper --strict --board FILE", "a fixed board"],
  ["minesweeper autoplay --strict --board FILE", "a fixed board"],
  ["minesweeper generate --strict", "a fixed board"],
  ["challenge minesweeper --strict", "share a board"],
])("%s is refused", (words, why) => {
  const { status, stderr } = pegbox(words.replace("FILE", boardFile()));
  expect([status, stderr]).toEqual([2, expect.stringContaining(why)]);
});

test.skipIf(!hasTmux)("on the screen a loss shows why, and only a restart is strict", async () => {
  const terminal = openTerminal(`${BOARD} --strict`, { env: { NO_COLOR: "1" } });
  await terminal.see("Reveal any cell");
  terminal.type("HK jjll ");
  await terminal.see("That guess was forced");
  terminal.type("kkh JL ");
  await terminal.see(/That guess was needless.*There was a safe move/s);
  terminal.type("s");
  await terminal.see("first click at risk");
  expect(terminal.screen()).not.toContain("strict");
  terminal.type("r");
  await terminal.see("first click safe · strict");
});
