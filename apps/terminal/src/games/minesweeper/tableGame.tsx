import type { MinesweeperRace } from "@pegbox/core/minesweeper/race";
import { raceFacts } from "@pegbox/play/games/minesweeper/race";
import type { TableGame } from "../../frame/tableGame.ts";
import { rulesOf } from "./flags.ts";
import { runner } from "./match.ts";
import { raceInLines } from "./plain/race.ts";

export const tableGame: TableGame<MinesweeperRace> = {
  rulesOf,
  facts: raceFacts,
  playLineMode: raceInLines,
  async loadMatch() {
    const { Race } = await import("./screen/Race.tsx");
    return ({ handle, again, menu }) => (
      <Race handle={handle} runner={runner} exits={[...(again ? [again] : []), menu]} />
    );
  },
};
