import { type Mastermind, PRESETS } from "@pegbox/core/mastermind";
import { OPTIONS } from "@pegbox/core/mastermind/rules";
import { matchFacts } from "@pegbox/play/games/mastermind";
import type { TableGame } from "../../frame/tableGame.ts";
import { rulesForm } from "../../ui/Fieldset.tsx";
import { Help } from "./Help.tsx";
import { MastermindGame } from "./MastermindGame.tsx";

export const tableGame: TableGame<Mastermind> = {
  rules: { ...PRESETS.original, games: 2 },
  RulesForm: rulesForm(OPTIONS),
  facts: matchFacts,
  turns: true,
  Match: MastermindGame,
  Help,
};
