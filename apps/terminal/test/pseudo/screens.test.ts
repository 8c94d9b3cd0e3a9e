import { describe, expect, test } from "vitest";
import { pegbox, scratch } from "../support/pegbox.ts";
import { hasTmux } from "../support/programs.ts";
import { openTerminal } from "../support/tmux.ts";
import { leaksIn, PSEUDO, unaccented } from "./language.ts";
import { serveTables } from "./server.ts";

const [DOWN, RIGHT, END] = ["\x1b[B", "\x1b[C", "\x1b[F"];
const ESC = "\x1b\f";
const MENU = "Games of hidden information";

/** Keys to type, and the English of the screen that they lead to. */
type Step = [keys: string, shows: string | RegExp];

function start(args: string, options = {}) {
  const terminal = openTerminal(args, { env: PSEUDO, ...options });
  async function walk(...steps: Step[]) {
    for (const [keys, shows] of steps) {
      if (keys !== "") terminal.type(keys);
      await expect.poll(() => unaccented(terminal.screen())).toMatch(shows);
      expect.soft(leaksIn(terminal.screen()), String(shows)).toEqual([]);
    }
  }
  return { ...terminal, walk };
}

/** A window that holds a whole page of help, and the side panels that 80 columns leave out. */
const LARGE = { columns: 140, rows: 150 };

describe.skipIf(!hasTmux)("no English bypasses the catalogue", () => {
  test("in the menu, the forms, the lessons and the help", async () => {
    const { walk, resize } = start("", LARGE);
    await walk(["", MENU], ["?", "Q or Ctrl-C"], [ESC, MENU]);
    for (const [at, game] of ["Mastermind", "Minesweeper", "Okey", "Okey 101"].entries()) {
      const choose = DOWN.repeat(at);
      await walk(
        [`${choose}h`, `How to play ${game}`],
        [`${ESC + choose}n`, `New game of ${game}`],
        ...Array<Step>(8).fill([RIGHT + DOWN, `New game of ${game}`]),
        [`${ESC + choose}\r`, new RegExp(`^ +${game}`)],
        ["?", "Keys, and how to play"],
        [ESC + ESC, MENU],
      );
    }
    resize(50, 12);
    await walk(["", "too small"]);
  });

  test("in Mastermind, and in a daily", async () => {
    await start("daily mastermind --date 2026-03-29", LARGE).walk(
      ["", "guess 1 of 10"],
      ["rr", "there twice"],
      ["gby\ri", "still possible"],
      ["h", "What can be deduced"],
      ["h", /Try [A-Z]{4}/],
      ["u", /Give up.*\?/],
      [`${ESC}\x7f\x7f\x7f\x7fycwm\r`, "broke the code"],
      ["v", "Codes left"],
      [`${ESC}\r`, "gives nothing away"],
      ["c", "Copied"],
    );
    await start("daily --calendar").walk(["", "not played"]);
    await start("mastermind --own-feedback --breaker minimax").walk(
      ["", "Give the key pegs"],
      ["31\r", "impossible"],
    );
    await start("mastermind --setter human --games 2").walk(
      ["", "unseen"],
      ["rgyb\rrgyb\r", "Next game"],
      ["\rrgyb\rrgby\rrgyb\r", "won the match"],
    );
  });

  test("in Mastermind's puzzles", async () => {
    await start("mastermind puzzle --ladder", LARGE).walk(
      ["", "0 of 48 solved"],
      ["\r", "Find the one code"],
      ["byr\r", "cannot be the code"],
      ["x", "cannot be in place 1"],
      ["xu", "Show every step"],
      ["y", "That was the last step"],
      ["?", "Keys, and how to play"],
    );
  });

  test("in Minesweeper", async () => {
    await start("minesweeper --no-guess --seed a").walk(
      ["", "Begin at"],
      [" ", "safe cells to go"],
      ["i", "Figures are chances"],
      ["t", /(is|are)\s+safe/],
      ["p", "Paused"],
      ["pr", "new board?"],
      [" u", "see the mines?"],
      ["y", "You gave up"],
      ["e", "The board is in"],
      ["s", /Reveal|Begin at/],
      ["a", /take over\?|You won/],
      ["y", /You won|mine went off|hit a mine/],
    );
  });

  test("in Okey", async () => {
    await start("okey --guide --pace instant", LARGE).walk(
      ["", "Choose Sort"],
      ["sif", "That is not a win"],
      ["h", /^(?![\s\S]*(not a win|Thinking))/],
      ["l", "Discards"],
      [`${ESC}c`, "Score"],
      [`${ESC}m`, "newest is first"],
    );
    await start("okey --seats human,human --seed a").walk(
      ["", "Pass the screen"],
      ["r", "Discard"],
    );
    const home = scratch();
    pegbox("okey --guide", { home, input: "show\ny1\nd\nb9\nt\nk5\nt\n" });
    await start("resume", { home }).walk(["", "you can finish"], ["f", "You won hand 1"]);
  });

  test("in the history, the statistics, the dailies, the backup and the settings", async () => {
    const home = scratch();
    pegbox("okey --guide", { home, input: "show\ny1\nd\nb9\nt\nk5\nt\nfinish\n" });
    pegbox("minesweeper --no-guess --seed a", { home, input: "4 4\nautoplay\nyes\n" });
    pegbox("daily mastermind --date 2026-03-29", { home, input: "rgby\nycwm\n" });
    const { walk } = start("history", { home, rows: 60 });
    await walk(["", "1 of 3"], ["d", "Delete this game?"], [ESC, "1 of 3"]);
    for (const game of ["Mastermind", "Minesweeper", "Okey"]) {
      await walk(
        ["\r", new RegExp(`${game} replay +Move 0`)],
        [RIGHT + RIGHT, /Move 2 (?![\s\S]*Thinking)/],
        [END, /Move (\d+) of \1(?![\s\S]*Thinking)/],
        [ESC + DOWN, "All games"],
      );
    }
    await walk(
      [`${ESC}s`, "Perfect play takes"],
      [RIGHT, "▸ Minesweeper"],
      [RIGHT, "▸ Okey"],
      [RIGHT, "▸ Okey 101"],
      [`${ESC}d`, "Not played yet"],
      [`${ESC}c`, "Play a link"],
      ["\r1\r", "not a Pegbox challenge"],
      [`${ESC + DOWN}\r`, "Type 4 of"],
      ["\r", "Send this link"],
      [`${ESC}b`, "Merge such a file"],
      ["\r", "Which file?"],
      ["\r", "Exported 3 games"],
      [`${ESC}b${DOWN}\r1\r`, "cannot be read"],
      [`${ESC + ESC}t`, "Middling colours"],
      [DOWN + RIGHT, "No faint text"],
      [`${ESC}o`, "My open tables"],
      ["\r", /link/],
      [`${DOWN + DOWN}\r`, "needs a server"],
    );
  });

  test.each([
    ["mastermind --clock 60", /Game 1 of 2/],
    ["minesweeper", /safe cells|Reveal|marked cell/],
    ["okey", /Stock/],
    ["okey101", /Stock/],
  ])("at a table of %s", async (game, playing) => {
    const server = await serveTables();
    await start(`host ${game} --server ${server} --name A`, { columns: 140 }).walk(
      ["", "Waiting for"],
      ["x", "Leave this table?"],
      [`${ESC}\r1\r`, /A 1/],
      ["\tb", playing],
      ["/", "Send"],
      [`${ESC + ESC}o`, /▸ [MO]/],
    );
  });
});
