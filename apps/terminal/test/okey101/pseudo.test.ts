import { describe, expect, test } from "vitest";
import { leaksIn, PSEUDO, unaccented } from "../pseudo/language.ts";
import { hasTmux } from "../support/programs.ts";
import { openTerminal } from "../support/tmux.ts";
import { GUIDED, toTheTake, walk } from "./guided.ts";

/** A terminal whose every screen is checked as it is seen. */
function start(args: string, options = {}) {
  const terminal = openTerminal(args, { env: PSEUDO, ...options });
  async function see(shows: string | RegExp) {
    await expect.poll(() => unaccented(terminal.screen())).toMatch(shows);
    expect.soft(leaksIn(terminal.screen()), String(shows)).toEqual([]);
  }
  return { ...terminal, see };
}

describe.skipIf(!hasTmux)("no English bypasses the catalogue in Okey 101", () => {
  test.each([
    [80, 24],
    [140, 150],
  ])("at %i by %i", async (columns, rows) => {
    const terminal = start(GUIDED, { columns, rows });
    await toTheTake(terminal);
    await walk(
      terminal,
      ["t\r", "only to open"],
      ["so\r", "is fined 101"],
      ["naaar7a", "Place 1 of"],
      ["azso\r", "D Draw"],
      ["l", "oldest tile"],
      ["qm", "newest is first"],
      ["q?", "Keys, and how to play"],
      ["qd", "Add R9"],
      ["!", "Follow hint"],
      ["x\r", "You won hand 1"],
      ["c", "lowest total"],
      ["qn", "New game of Okey 101"],
    );
  });
});
