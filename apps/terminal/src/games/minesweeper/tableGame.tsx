import type { MinesweeperRace } from "@pegbox/core/minesweeper/race";
import { RACE_OPTIONS } from "@pegbox/core/minesweeper/race/rules";
import { raceFacts } from "@pegbox/play/games/minesweeper/race";
import { rulesForm } from "../../frame/rulesForm.ts";
import type { TableGame } from "../../frame/tableGame.ts";
import { rulesOf } from "./flags.ts";
import { runner } from "./match.ts";
import { raceInLines } from "./plain/race.ts";

export const tableGame: TableGame<MinesweeperRace> = {
  rulesOf,
  form: rulesForm(RACE_OPTIONS),
  facts: raceFacts,
  playLineMode: raceInLines,
  async loadMatch() {
    const { Race } = await import("./screen/Race.tsx");
    return ({ handle, again, menu }) => (
      <Race handle={handle} runner={runner} exits={[...(again ? [again] : []), menu]} />
    );
  },
};
