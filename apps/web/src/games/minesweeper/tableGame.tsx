import { type MinesweeperRace, RACERS } from "@pegbox/core/minesweeper/race";
import { DEFAULT_RULES } from "@pegbox/play/games/minesweeper";
import { raceFacts } from "@pegbox/play/games/minesweeper/race";
import type { TableGame } from "../../features/tables/tableGame.ts";
import { Count } from "../../ui/Fields.tsx";
import { BoardFields } from "./BoardFields.tsx";
import { Help } from "./Help.tsx";
import { runner } from "./jobRunner.ts";
import { RaceGame } from "./RaceGame.tsx";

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
  Match: ({ handle, again }) => (
    <RaceGame handle={handle} runner={runner} exits={again ? [again] : []} />
  ),
  Help,
};
