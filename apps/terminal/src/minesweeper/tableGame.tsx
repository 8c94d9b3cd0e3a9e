import type { MinesweeperRace } from "@pegbox/core/minesweeper/race";
import { raceFacts } from "@pegbox/play/minesweeper/race";
import type { TableGame } from "../tables/tableGame.ts";
import { rulesOf } from "./flags.ts";
import { thinker } from "./match.ts";
import { raceInLines } from "./plain/race.ts";

export const tableGame: TableGame<MinesweeperRace> = {
  rulesOf,
  facts: raceFacts,
  converse: raceInLines,
  async loadMatch() {
    const { Race } = await import("./screen/Race.tsx");
    return ({ sitting, again, menu }) => (
      <Race sitting={sitting} thinker={thinker} exits={[...(again ? [again] : []), menu]} />
    );
  },
};
