import { describe, test } from "vitest";
import { openTerminal } from "../support/tmux.ts";

describe("typing a number in a form", () => {
  async function openForm(game: string, ready: string) {
    const terminal = openTerminal(game);
    await terminal.see(ready);
    terminal.type("n");
    await terminal.see("New game of");
    return terminal;
  }

  test("digits replace it, Backspace shortens it, and the arrows step from it", async () => {
    const terminal = await openForm("minesweeper", "Reveal any cell");
    terminal.press("Down");
    terminal.type("371");
    await terminal.see(/Width.*\[371\]/);
    terminal.press("BSpace");
    await terminal.see(/Width.*\[37\].*Mines.*\[41\]/s);
    terminal.press("Right", "Down", "Down", "Down");
    terminal.type("123\r");
    await terminal.see("38×9 · 123 mines");
  });

  test("one that is out of range or empty is told its range, and starts nothing", async () => {
    const terminal = await openForm("okey", "Your turn");
    terminal.press("Up", "Up");
    terminal.type("250\r");
    await terminal.see("The starting score must be from 1 to 99, not 250.");
    terminal.press("Left");
    await terminal.see(/Points.*\[99\]/);
    terminal.press("BSpace", "BSpace", "BSpace", "Enter");
    await terminal.see("Give a starting score from 1 to 99.");
    terminal.type("7\r");
    await terminal.see("from 7 points");
  });

  test("an empty side leaves the other rows in their places", async () => {
    const terminal = await openForm("minesweeper", "Reveal any cell");
    terminal.press("Down", "BSpace", "Down", "Down", "Right", "Down");
    await terminal.see(/▸ +Mines.*\[10\].*Give a width from 2 to 1,000/s);
    await terminal.seeNo("NaN");
  });
});
