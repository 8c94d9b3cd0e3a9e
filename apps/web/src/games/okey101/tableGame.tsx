import { unwrap } from "@pegbox/core";
import { makeRules, type Okey101 } from "@pegbox/core/okey101";
import { OPTIONS } from "@pegbox/core/okey101/rules";
import { ruleFacts } from "@pegbox/play/games/okey101/screen";
import type { TableGame } from "../../frame/tableGame.ts";
import { rulesForm } from "../../ui/Fieldset.tsx";
import { TABLE_BOTS } from "../okey/tableBots.ts";
import { Okey101Game } from "./Okey101Game.tsx";
import { Okey101Help } from "./Okey101Help.tsx";

export const tableGame: TableGame<Okey101> = {
  rules: unwrap(makeRules()),
  RulesForm: rulesForm(OPTIONS),
  facts: ruleFacts,
  bots: TABLE_BOTS,
  turns: true,
  Match: Okey101Game,
  Help: ({ onClose }) => <Okey101Help keys={[]} onClose={onClose} />,
};
