import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readRequest } from "../../src/games/minesweeper/plain/requests.ts";
import { collected, converse, pegbox, scratch } from "../support/pegbox.ts";
import { boardFile, MBF } from "./board.ts";

const play = (input: string, home = scratch()) =>
  pegbox(["minesweeper", "--board", boardFile()], { input, home });

test("a game is won on the bordered board, as people type it, and exported", () => {
  const copy = join(scratch(), "My Board.mbf");
  const { status, stdout } = play(
    `\uFEFF0,0\r\n0 0\n9 9\ndig\nexport "${copy}"\nF 1 3\nchord (1, 2)\n0 3 c\n0-5\n2 4\n`,
  );
  expect(status).toBe(0);
  expect(stdout).toContain(
    [
      "    0   1   2   3   4   5",
      "  +---+---+---+---+---+---+",
      "0 | # | # | 1 |   |   |   |",
      "  +---+---+---+---+---+---+",
      "1 | # | # | 1 | F |   |   |",
    ].join("\n"),
  );
  expect(stdout).toMatch(/already revealed.*off the board.*"dig" is not a move/s);
  expect(stdout).toMatch(/You won in .*\n.*3BV 5, 3BV\/s [\d.–]+, Clicks 7, Efficiency 71%/);
  expect([...readFileSync(copy)]).toEqual(MBF);
});

test("a game is resumed, helped and lost, and says that there was a safe move", () => {
  const home = scratch();
  expect(play("0 0\nflag 0 3\n", home).stdout).toContain("Saved.");
  const { stdout, stderr } = pegbox("resume --json", { input: "hint\nodds\nchord 1 2\n", home });
  expect(stderr).toMatch(
    /Safe: [02] 3.*\|100\|.*0 \| # \| # \| 1 \| ! \|.*1 \| # \| # \| 1 \| \* \|/s,
  );
  expect(stderr).toMatch(/lost\. 1 flag was wrong.*There was a safe move/s);
  expect(JSON.parse(stdout)).toMatchObject({
    outcome: "lost",
    help: ["known-board", "hint", "odds"],
  });
});

test("autoplay clears a no-guess board from its marked start", () => {
  const { stdout } = pegbox("minesweeper --level expert --no-guess --seed a", {
    input: "autoplay",
  });
  expect(stdout).toMatch(/\| S \|.*You won in [\d.]+ s, with autoplay/s);
});

test.each(["SIGINT", "SIGKILL"])(
  "%s stops autoplay, and no printed move is lost",
  async (signal) => {
    const home = scratch();
    const game = converse("minesweeper --size 300 --seed a", home);
    game.say("autoplay");
    await game.hear(/(Flagged.*\n){100}/);
    game.child.kill(signal);
    expect(await game.exited).toBe(signal === "SIGINT" ? 130 : null);
    const printed = game.output().match(/^(Flagged|Revealed|Opened) /gm).length;
    const { moves } = JSON.parse(readFileSync(collected(home, "minesweeper/open")[0], "utf8"));
    expect(moves.length).toBeGreaterThanOrEqual(printed);
  },
);

test("a pause and wasted clicks outlast a quit", () => {
  const home = scratch();
  play("0 0\n0 0\nchord 1 2\npause\nquit\n", home);
  const { stdout, stderr } = pegbox("resume --json", { input: "give up\n", home });
  expect(stderr).toContain("Paused until your next line.");
  expect(JSON.parse(stdout).clicks).toBe(3);
});

test("the most crowded board and the largest one are played", () => {
  expect(pegbox("minesweeper --size 5 --mines 24", { input: "2 2" }).stdout).toContain("You won");
  const { stdout } = pegbox("minesweeper --size 1000 --mines 3 --seed a", { input: "500 500" });
  expect(stdout).toMatch(/Rows 485 to 514.*You won/s);
});

test.each([
  ["--size 5 --mines 99", "room for at most 24 mines"],
  ["--size 1001", "from 2 to 1,000"],
  ["--size 2 --mines 1 --no-guess", "no-guess"],
  ["--board nowhere.mbf", "no such file"],
  ["--board nowhere.mbf --level expert", "takes no other board flag"],
  [[6, 3, 0, 2, 3, 1], "cut off"],
  [[6, 3, 0, 1, 6, 1], "off the board"],
  [[6, 3, 0, 2, 3, 1, 3, 1], "listed twice"],
])("%j is refused", (asked, cause) => {
  const flags = typeof asked === "string" ? asked.split(" ") : ["--board", boardFile(asked)];
  const { status, stderr } = pegbox(["minesweeper", ...flags]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

test("a move reads alike however it is written, and no line throws", () => {
  const size = { width: 30, height: 16 };
  const verbs = fc.constantFrom(["", "reveal"], ["F", "flag"], ["Flag", "flag"], ["c", "chord"]);
  const gaps = fc.constantFrom(" ", ",", ", ", "-", "\t");
  fc.assert(
    fc.property(
      verbs,
      fc.nat(15),
      fc.nat(29),
      gaps,
      fc.string(),
      ([word, type], row, column, gap, noise) => {
        for (const line of [`${word} ${row}${gap}${column}`, `${row}${gap}${column} ${word}`]) {
          expect(readRequest(size, line)).toEqual({
            ok: true,
            value: { type, cell: [row, column] },
          });
        }
        expect(() => readRequest(size, noise)).not.toThrow();
      },
    ),
    { seed: 1 },
  );
});
