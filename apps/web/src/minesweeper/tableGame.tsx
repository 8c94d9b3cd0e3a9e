import { type MinesweeperRace, RACERS } from "@pegbox/core/minesweeper/race";
import { DEFAULT_RULES } from "@pegbox/play/minesweeper";
import { raceFacts } from "@pegbox/play/minesweeper/race";
import type { TableGame } from "../tables/tableGame.ts";
import { Count } from "../ui/Fields.tsx";
import { BoardFields } from "./BoardFields.tsx";
import { Help } from "./Help.tsx";
import { RaceGame } from "./RaceGame.tsx";
import { thinker } from "./thinker.ts";

export const tableGame: TableGame<MinesweeperRace> = {
  rules: { ...DEFAULT_RULES, noGuess: true, players: 2 },
  RulesForm: ({ rules, onChange }) => (
    <>
      <BoardFields rules={rules} onChange={onChange} />
      <Count
        label="Players"
        value={rules.players}
        {...RACERS}
        onChange={(players) => onChange({ ...rules, players })}
      />
    </>
  ),
  facts: raceFacts,
  turns: false,
  Match: ({ sitting, again }) => (
    <RaceGame sitting={sitting} thinker={thinker} exits={again ? [again] : []} />
  ),
  Help,
};
