import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { playGames } from "@pegbox/ai/minesweeper";
import { unwrap } from "@pegbox/core";
import { makeRules } from "@pegbox/core/minesweeper";
import { describe, expect, test } from "vitest";
import { converse, pegbox, pegboxJson, scratch } from "../support/pegbox.ts";

const POSITION = "11..\n....\n";

function file(content) {
  const path = join(scratch(), "saved");
  writeFileSync(path, content);
  return path;
}

describe("odds", () => {
  test("gives each hidden cell's chance, from stdin", () => {
    const { stdout } = pegbox("minesweeper odds --mines 2 --json", { input: POSITION });
    expect(JSON.parse(stdout)).toEqual({
      mineProbability: [
        [null, null, 0, 0.5],
        [0.5, 0.5, 0, 0.5],
      ],
      exact: true,
    });
    expect(pegbox("minesweeper odds --mines 2", { input: POSITION }).stdout).toMatch(
      /^0 +\[1\] +\[1\] +safe +50%$/m,
    );
  });

  test.each([
    ["a spreadsheet", "\uFEFF1,1,.,f\r\n.,.,.,.\r\n,,,\r\n"],
    ["UTF-16", Buffer.from("\uFEFF1 1 . .\r\n. . . .", "utf16le")],
    ["big-endian UTF-16 without a mark", Buffer.from(POSITION, "utf16le").swap16()],
  ])("reads a file saved as %s", (_, content) => {
    expect(pegboxJson(`minesweeper odds ${file(content)} --mines 2`)).toEqual(
      pegboxJson(`minesweeper odds ${file(POSITION)} --mines 2`),
    );
  });
});

test("hint names the safe cells and the reason, or else a guess", () => {
  const { stdout } = pegbox("minesweeper hint --mines 2", { input: POSITION });
  expect(stdout).toMatch(/^Safe \(row column\): 0 2, 1 2\nThe 1 at \(0, 0\) needs 1 mine/);
  expect(pegboxJson(`minesweeper hint ${file("1.\n..")} --mines 1`)).toMatchObject({
    safe: [],
    guess: [expect.any(Number), expect.any(Number)],
    reason: expect.stringContaining("33.3%"),
  });
});

test.each(["odds", "hint"])("%s --batch answers each line at once, bad ones too", async (name) => {
  const { say, hear, child, exited } = converse(`minesweeper ${name} --batch`);
  say('{"rows":["12",".."],"mines":1}');
  await hear(/^\{"error":"No layout fits/m);
  say('{"rows":["11..","...."]}');
  await hear(/^\{"error":.*mines/m);
  say('{"rows":["11..","...."],"mines":2}');
  await hear(
    name === "odds" ? /^\{"mineProbability":\[\[null,null,0,0.5\]/m : /"safe":\[\[0,2\],\[1,2\]\]/,
  );
  child.stdin.end();
  expect(await exited).toBe(0);
});

describe("generate", () => {
  test("makes different boards, which a seed repeats", () => {
    const command = "minesweeper generate --level expert --no-guess --count 3 --seed a";
    const { boards } = pegboxJson(command);
    expect(pegboxJson(command)).toEqual({ boards });
    expect(new Set(boards.map(({ rows }) => rows.join())).size).toBe(3);
    for (const { rows, start } of boards) {
      expect([rows.length, rows.join("").replaceAll(".", "")]).toEqual([16, "*".repeat(99)]);
      expect(rows[start[0]][start[1]]).toBe(".");
    }
  });

  test("writes an MBF file that it reads back, and overwrites nothing", () => {
    const path = join(scratch(), "board.mbf");
    const [{ rows }] = pegboxJson(`minesweeper generate --output ${path}`).boards;
    const bytes = readFileSync(path);
    expect([...bytes.subarray(0, 4)]).toEqual([9, 9, 0, 10]);
    expect(pegboxJson(`minesweeper generate --board ${path}`).boards[0].rows).toEqual(rows);
    expect(pegbox(`minesweeper generate --output ${path}`).stderr).toContain("is there already");
    expect(readFileSync(path)).toEqual(bytes);
  });
});

describe("autoplay", () => {
  test("gives one result on any number of threads", () => {
    const command = "minesweeper autoplay --level expert --games 250 --seed a";
    const alone = pegboxJson(command);
    expect(alone.games).toBe(250);
    expect(alone.wins).toBeGreaterThan(100);
    expect(pegboxJson(`${command} --threads 3`)).toEqual(alone);
  });

  test("a high effort plays other guesses, on any number of threads", () => {
    const expert = unwrap(makeRules({ level: "expert", firstClick: "safe" }));
    const wins = (effort, from, to) => unwrap(playGames(expert, "a", from, to, effort)).wins;
    expect(wins("high", 0, 250)).toBeGreaterThan(80);
    // Up to the first game that only one of them wins, so that the totals must differ.
    let games = 1;
    while (wins("high", games - 1, games) === wins("normal", games - 1, games) && games < 500)
      games++;
    const command = `minesweeper autoplay --level expert --first-click safe --games ${games} --seed a`;
    const high = pegboxJson(`${command} --effort High`);
    expect(high.wins).toBe(wins("high", 0, games));
    expect(high.wins).not.toBe(pegboxJson(command).wins);
    expect(pegboxJson(`${command} --effort high --threads 2`)).toEqual(high);
  });

  test("wins every no-guess game, and gives the interval", () => {
    expect(pegbox("minesweeper autoplay --no-guess --games 100").stdout).toBe(
      "Won 100 of 100 games: 100.00% (95% interval 96.30% to 100.00%).\n",
    );
  });

  test("plays a board from a file", () => {
    const board = file(Buffer.from([4, 4, 0, 1, 3, 3]));
    expect(pegboxJson(`minesweeper autoplay --board ${board}`)).toMatchObject({
      games: 1,
      wins: 1,
    });
  });
});

test.each([
  ["odds", POSITION, "--mines"],
  ["odds --mines 1", "1..\n..", "ragged"],
  ["hint --mines 1", "2..\n...", "need at least 2 mines"],
  ["hint missing.txt --mines 1", "", "no such file"],
  ["odds --batch position.txt", "", "takes no file"],
  ["generate --size 5 --mines 99", "", "at most 24 mines"],
  ["generate --size 1001", "", "from 2 to 1,000"],
  ["generate --size 2 --no-guess", "", "No no-guess board"],
  ["generate --count 0", "", "--count must be from 1"],
  ["autoplay --games 0", "", "--games must be from 1"],
  ["autoplay --effort most", "", "normal or high"],
  ["autoplay --threads 65", "", "--threads must be from 1 to 64"],
  ["autoplay --size 2 --no-guess --threads 2", "", "No no-guess board"],
])("%s is refused with its cause", (command, input, cause) => {
  const { status, stdout, stderr } = pegbox(`minesweeper ${command}`, { input });
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(cause);
});
