import { unwrap } from "@pegbox/core";
import { makeRules, type Okey } from "@pegbox/core/okey";
import { OPTIONS } from "@pegbox/core/okey/rules";
import { ruleFacts } from "@pegbox/play/games/okey";
import type { TableGame } from "../../frame/tableGame.ts";
import { rulesForm } from "../../ui/Fieldset.tsx";
import { OkeyGame } from "./OkeyGame.tsx";
import { OkeyHelp } from "./OkeyHelp.tsx";
import { TABLE_BOTS } from "./tableBots.ts";

export const tableGame: TableGame<Okey> = {
  rules: unwrap(makeRules()),
  RulesForm: rulesForm(OPTIONS),
  facts: ruleFacts,
  bots: TABLE_BOTS,
  turns: true,
  Match: OkeyGame,
  Help: ({ onClose }) => <OkeyHelp keys={[]} onClose={onClose} />,
};
