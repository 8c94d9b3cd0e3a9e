import { refuse, thousands } from "@pegbox/core";
import { minesweeperRace } from "@pegbox/core/minesweeper/race";
import { makeRaceSetup, raceKit } from "@pegbox/play/minesweeper/race";
import { type Hosted, host, readSeated } from "../hosted.ts";

const MOST_CELLS = 2500;

export const hostedRace: Hosted = host({
  kit: raceKit,
  independent: true,
  rulesFor(asked, seats) {
    const rules = readSeated(minesweeperRace.read.rules, asked, seats, "level");
    return rules.ok && rules.value.width * rules.value.height > MOST_CELLS
      ? refuse("too-large", `A board at a table has at most ${thousands(MOST_CELLS)} cells.`)
      : rules;
  },
  setUp: makeRaceSetup,
  bot: "solver",
  readBot: minesweeperRace.read.bot,
  timeOutBot: "solver",
  endsTurn: () => true,
});
