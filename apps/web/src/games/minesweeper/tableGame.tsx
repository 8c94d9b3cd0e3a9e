import type { MinesweeperRace } from "@pegbox/core/minesweeper/race";
import { RACE_OPTIONS } from "@pegbox/core/minesweeper/race/rules";
import { DEFAULT_RULES } from "@pegbox/play/games/minesweeper";
import { raceFacts } from "@pegbox/play/games/minesweeper/race";
import type { TableGame } from "../../frame/tableGame.ts";
import { rulesForm } from "../../ui/Fieldset.tsx";
import { Help } from "./Help.tsx";
import { runner } from "./jobRunner.ts";
import { RaceGame } from "./RaceGame.tsx";

export const tableGame: TableGame<MinesweeperRace> = {
  rules: { ...DEFAULT_RULES, noGuess: true, players: 2 },
  RulesForm: rulesForm(RACE_OPTIONS),
  facts: raceFacts,
  turns: false,
  Match: ({ handle, again }) => (
    <RaceGame handle={handle} runner={runner} exits={again ? [again] : []} />
  ),
  Help,
};
