import { describe, expect, test } from "vitest";
import { collected } from "../support/pegbox.ts";
import { hasTmux } from "../support/programs.ts";
import { openTerminal } from "../support/tmux.ts";
import { choose, HAND_OVER, playTurn, rackOn } from "./turns.ts";

describe.skipIf(!hasTmux)("Okey on the full screen", () => {
  test("the guided hand is won by keyboard, past a false finish and a doubtful discard", async () => {
    const terminal = openTerminal("okey --guide --pace instant", { env: { NO_COLOR: "1" } });
    await terminal.see("Choose Sort");
    terminal.type("sif");
    await terminal.see(/✗✗[\s\S]*─run─[\s\S]*That is not a win/);
    await choose(terminal, "Y5");
    terminal.type("\r");
    await terminal.see("Y5 is the okey");
    terminal.type("n");
    for (const [tile, next] of [
      ["Y1", "d"],
      ["B9", "t"],
      ["K5", "t"],
    ] as const) {
      await terminal.see(`Discard ${tile},`);
      await choose(terminal, tile);
      terminal.type("\r");
      await terminal.see("D Draw");
      terminal.type(next);
    }
    await terminal.see("you can finish");
    expect(terminal.painted()).not.toMatch(/\[(\d+;)*([34][0-8]|9\d|10\d)[;m]/);
    terminal.type("f");
    await terminal.see(/You won hand 1[\s\S]*=Y11[\s\S]*Score +20 +17 +17 +17/);
    terminal.type("\r");
    await terminal.see(/Hand 2[\s\S]*Your turn/);
    terminal.type("q");
    await terminal.seeCleanExit(0);
  });

  test("a typed tile is thrown, and the screen and the log say why the score fell", async () => {
    const terminal = openTerminal("okey --seed 3 --pace instant");
    await terminal.see("Your turn");
    const [tile] = rackOn(terminal).filter((slot) => /^B\d/.test(slot));
    terminal.type(tile.toLowerCase());
    await terminal.see(`Discard ${tile} `);
    terminal.type("\r");
    await terminal.see(/19 pts[\s\S]*Your turn: draw[\s\S]*the others lose 1/);
    await terminal.see("M Log");
    terminal.type("m");
    await terminal.see(new RegExp(`You 20→19[\\s\\S]*You discarded ${tile}`));
  });

  test("a whole match is played out, and Enter starts another", async () => {
    const terminal = openTerminal("okey --seed a --players 2 --score 1 --pace instant");
    for (;;) {
      while (await playTurn(terminal));
      if (!terminal.screen().includes("Next hand")) break;
      terminal.type("\r");
      await expect.poll(terminal.screen).not.toMatch(HAND_OVER);
    }
    await terminal.see(/(won|shared) the match/);
    terminal.type("\r");
    await terminal.see("Your turn");
  });

  test("the mouse arranges, discards and draws, and the order is there on resuming", async () => {
    const terminal = openTerminal("okey --guide --pace instant");
    await terminal.click("Sort");
    await terminal.see("─run─");
    await terminal.click("Indicator");
    await terminal.see("Discard Y1,");
    await terminal.click("Y*");
    await terminal.click("·");
    await expect.poll(() => rackOn(terminal).indexOf("Y5")).toBe(18);
    await terminal.click("K  ");
    await terminal.click("Discard ▸");
    await terminal.click("▴ Draw");
    await terminal.see("You got");
    const rack = rackOn(terminal);
    expect(rack).not.toContain("K5");
    terminal.type("l");
    await terminal.see(/You\s+Discards: K5|Took: +K5/);
    terminal.type("qq");
    await terminal.seeCleanExit(0);
    const again = openTerminal("resume", { home: terminal.home });
    await again.see("Your turn");
    expect(rackOn(again)).toEqual(rack);
  });

  test("people who share the screen see no rack until they say so", async () => {
    const terminal = openTerminal("okey --seats human,human --seed a");
    const tiles = () => rackOn(terminal).filter((slot) => /^[RYBK]\d|^F$/.test(slot));
    await terminal.see("Pass the screen to Player 1");
    terminal.type("r");
    await expect.poll(tiles).toHaveLength(15);
    terminal.type("\r\r");
    await terminal.see("Pass the screen to Player 2");
    expect(tiles()).toEqual([]);
    terminal.type("r");
    await expect.poll(tiles).toHaveLength(14);
  });

  test("the form sets a table, and a deal that was only glanced at is not kept", async () => {
    const terminal = openTerminal("okey");
    await terminal.see("Your turn");
    terminal.type("n");
    await terminal.see("New game of Okey");
    terminal.press("Down", "Left", "Down", "Down", "Right", "Enter");
    await terminal.see(/3 players[\s\S]*Bot 1 \(hard\)/);
    terminal.type("q");
    await terminal.seeCleanExit(0);
    expect(collected(terminal.home, "okey/open")).toEqual([]);
  });
});
