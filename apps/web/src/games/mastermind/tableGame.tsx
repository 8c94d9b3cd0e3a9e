import { type Mastermind, PRESETS } from "@pegbox/core/mastermind";
import { matchFacts } from "@pegbox/play/games/mastermind";
import type { TableGame } from "../../features/tables/tableGame.ts";
import { Help } from "./Help.tsx";
import { MastermindGame } from "./MastermindGame.tsx";
import { MatchFields } from "./MatchFields.tsx";

export const tableGame: TableGame<Mastermind> = {
  rules: { ...PRESETS.original, games: 2 },
  RulesForm: MatchFields,
  facts: matchFacts,
  turns: true,
  Match: MastermindGame,
  Help,
};
