import { describe, expect, test } from "vitest";
import { pegbox } from "../support/pegbox.ts";
import { hasTmux } from "../support/programs.ts";
import { openTerminal } from "../support/tmux.ts";
import { HAND_OVER, playTurn, rackOn } from "./turns.ts";

/** Counts the tiles once all that was pressed has been dealt with, which the score sheet shows. */
async function tilesOn(terminal) {
  terminal.type("c");
  await terminal.see("Score sheet");
  terminal.type("q");
  await terminal.seeNo("Score sheet");
  return rackOn(terminal).filter((slot) => /^[RYBK]\d|^F$/.test(slot)).length;
}

describe.skipIf(!hasTmux)("a slip of the hand in Okey", () => {
  test("each double click of the guided hand acts once", async () => {
    const terminal = openTerminal("okey --guide --pace instant");
    for (const [target, then, tiles] of [
      ["S Sort", "Choose Show twin", 15],
      ["I Show twin", "Discard Y1,", 15],
      ["Enter Discard Y1", "D Draw", 14],
      ["D Draw", "Discard B9,", 15],
      ["Enter Discard B9", "D Draw", 14],
      ["T Take", "Discard K5,", 15],
      ["Enter Discard K5", "D Draw", 14],
      ["◂ Take", "you can finish", 15],
    ]) {
      await terminal.doubleClick(target);
      await terminal.see(then);
      expect(await tilesOn(terminal), target).toBe(tiles);
    }
    await terminal.doubleClick("F Finish");
    await terminal.see("You won hand 1");
    await tilesOn(terminal);
    await terminal.doubleClick("Next hand");
    await terminal.see("D Draw");
    expect(await tilesOn(terminal)).toBe(14);
  });

  test.each(["Enter", "click"])("a double %s at one screen shows no rack", async (kind) => {
    const terminal = openTerminal("okey --seats human,human --seed a");
    await terminal.doubleClick("Show my rack");
    expect(await tilesOn(terminal)).toBe(15);
    await (kind === "Enter" ? terminal.doubleEnter() : terminal.doubleClick("Enter Discard"));
    await terminal.see("Pass the screen to Player 2");
    expect(await tilesOn(terminal)).toBe(0);
    await terminal.doubleClick("Press R when");
    expect(await tilesOn(terminal)).toBe(14);
  });

  test("a result outlasts a quit, and a double Enter on it throws no tile", async () => {
    const first = openTerminal("okey --seats easy,human --seed a --pace instant");
    while (await playTurn(first));
    first.type("q");
    await first.seeCleanExit(0);
    const terminal = openTerminal("resume", { home: first.home });
    await terminal.see(HAND_OVER);
    terminal.doubleEnter();
    await terminal.see(/Hand 2[\s\S]*Your turn/);
    expect(await tilesOn(terminal)).toBe(15);
  });

  test("line mode tells a result that the full screen left unread", async () => {
    const first = openTerminal("okey --seats easy,human --seed a --pace instant");
    while (await playTurn(first));
    first.type("q");
    await first.seeCleanExit(0);
    expect(pegbox("resume", { home: first.home }).stdout).toMatch(/won hand 1\.[\s\S]*Your turn/);
  });

  test("a double Enter on Play again throws no tile", async () => {
    const terminal = openTerminal("okey --seed a --players 2 --score 1 --pace instant");
    while (await playTurn(terminal));
    await terminal.see("Play again");
    terminal.doubleEnter();
    await terminal.see("Your turn");
    expect(await tilesOn(terminal)).toBe(15);
  });
});
