import { describe, expect, test } from "vitest";
import { hasTmux } from "../support/programs.ts";
import { openTerminal } from "../support/tmux.ts";
import { GUIDED, toTheTake, walk } from "./guided.ts";

describe.skipIf(!hasTmux)("Okey 101 on the full screen", () => {
  test("the guided hand is won by keyboard without colour, past a fine and an undo", async () => {
    const terminal = openTerminal(GUIDED, { env: { NO_COLOR: "1" } });
    await toTheTake(terminal);
    await walk(
      terminal,
      ["t", /Sort makes 120[\s\S]*open with K11/],
      ["so", /You .*\[R6 F R8\].*\[K9 K10 K11\]/],
      ["z", /You +Not opened[\s\S]*120 of 101/],
      ["o", /\+\[Y3 Y4 Y5\]/],
      ["\r", "Y2 fits a meld on the table, so discarding it is fined 101"],
      ["na", "[Y2 Y3 Y4 Y5]"],
      ["a", /↔\[Y13 K13 R13\* B13\][\s\S]*A Swap R13/],
      ["aso", /B9 B10\* B11|B9 10\* 11/],
      ["\r", "D Draw"],
      ["d", "A Add R9"],
      ["a", "discard Y2 to win"],
      ["\r", /You won hand 1[\s\S]*Won the hand +−101.*Never opened +\+202[\s\S]*Y11 B8 +\+19/],
      ["c", /Total +−101 +202 +19 +33/],
    );
    expect(terminal.painted()).not.toMatch(/\[(\d+;)*([34][0-8]|9\d|10\d)[;m]/);
    await walk(terminal, ["q", "Next hand"], ["\r", /Hand 2[\s\S]*Your turn/]);
    terminal.type("q");
    await terminal.seeCleanExit(0);
  });

  test("a turn is made by mouse, and each double click acts once", async () => {
    const terminal = openTerminal(GUIDED);
    await toTheTake(terminal);
    for (const [target, then] of [
      ["Take ▸", "open with K11"],
      ["S Sort", "120 of 101"],
      ["▴ Open", /You .*R6 F R8/],
      ["Y3 Y4 Y5", /Y2 Y3 Y4 Y5[\s\S]*0 pts · 6 tiles/],
      ["Z Undo", /You .*R6 F R8.*\n.*0 pts · 7 tiles/],
    ]) {
      await terminal.doubleClick(target);
      await terminal.see(then);
    }
  });

  test("a quit keeps the draft, which can still be undone", async () => {
    const first = openTerminal(GUIDED);
    await toTheTake(first);
    await walk(first, ["tso", /You .*R6 F R8/]);
    first.type("q");
    await first.seeCleanExit(0);
    await walk(
      openTerminal("resume", { home: first.home }),
      ["", /You .*R6 F R8/],
      ["zz", "T Take K11"],
    );
  });

  test("a double Enter that places a tile, or leaves a result, throws none", async () => {
    const terminal = openTerminal(GUIDED);
    await toTheTake(terminal);
    await walk(terminal, ["tsoaaar7a", /Place 1 of \d+: put R7/]);
    terminal.doubleEnter();
    await walk(terminal, ["c", "Score sheet"], ["q", /0 pts · 4 tiles +.*Discard/]);
    await walk(terminal, ["zso\r", "D Draw"], ["d", "A Add R9"], ["a\r", "You won hand 1"]);
    terminal.doubleEnter();
    await terminal.see(/Hand 2[\s\S]*Your turn: draw/);
    await terminal.seeNo("First draw");
  });

  test("a double Enter at one screen shows no rack", async () => {
    const terminal = openTerminal("okey101 --seats human,human,easy,easy --seed a");
    await walk(terminal, ["", "Pass the screen to Player 1"], ["r", / of 101/]);
    terminal.doubleEnter();
    await terminal.see("Pass the screen to Player 2");
    await walk(terminal, ["c", "Score sheet"], ["q", "Press R when"]);
    await terminal.seeNo(/ of 101|▄▄▄▄/);
  });

  test("a match is played out in a large window, and replayed", async () => {
    const terminal = openTerminal("okey101 --hands 1 --partners --seed a --pace instant", {
      columns: 120,
      rows: 40,
    });
    const shows = (pattern: RegExp) => pattern.test(terminal.screen());
    await terminal.see(/Stock +Indicator +Okey[\s\S]*Log of moves/);
    for (;;) {
      await terminal.see(/Your turn|Play again/);
      if (shows(/Play again/)) break;
      if (shows(/D Draw/)) await walk(terminal, ["d", "Enter Discard"]);
      // Sort, lay down, add, discard, and agree to any fine.
      terminal.type("soe\ry");
      await terminal.see(/D Draw|Play again/);
    }
    await terminal.see(/together[\s\S]*(won the match together|shared the match)/);
    await walk(terminal, ["n", /New game of Okey 101[\s\S]*Seat 4[\s\S]*Rising/]);
    const replay = openTerminal("history", { home: terminal.home });
    await walk(
      replay,
      ["", "Okey 101"],
      ["\r", /Move 0[\s\S]*Stock 20[\s\S]* of 101/],
      ["\x1b[F", /won hand 1/],
    );
  });
});
