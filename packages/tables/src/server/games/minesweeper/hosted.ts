import { refuse } from "@pegbox/core";
import { minesweeperRace } from "@pegbox/core/minesweeper/race";
import { m } from "@pegbox/messages/minesweeper-hosted";
import { makeRaceSetup, raceRuntime } from "@pegbox/play/games/minesweeper/race";
import { defineHostedGame, type HostedGame, readSeated } from "../../hosted.ts";

const MOST_CELLS = 2500;
/** A little beyond an expert board. */
const MOST_QUICK = { cells: 600, density: 0.21 };

export const hostedRace: HostedGame = defineHostedGame({
  runtime: raceRuntime,
  loadJobs: async () => (await import("@pegbox/play/games/minesweeper/jobs")).minesweeperJobs,
  turns: null,
  rulesFor(asked, seats) {
    const rules = readSeated(minesweeperRace.read.rules, asked, seats, "level");
    return rules.ok && rules.value.width * rules.value.height > MOST_CELLS
      ? refuse("too-large", m.tooManyCells({ most: MOST_CELLS }))
      : rules;
  },
  setUp: makeRaceSetup,
  isSlow: ({ width, height, mines }) =>
    width * height > MOST_QUICK.cells || mines / (width * height) > MOST_QUICK.density,
  bot: "solver",
  readBot: minesweeperRace.read.bot,
});
