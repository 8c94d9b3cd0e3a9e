import { unwrap } from "@pegbox/core";
import { BOTS, makeRules, type Okey } from "@pegbox/core/okey";
import { OPTIONS } from "@pegbox/core/okey/rules";
import { t } from "@pegbox/messages/okey-form";
import { ruleFacts } from "@pegbox/play/games/okey";
import type { TableGame } from "../../frame/tableGame.ts";
import { rulesForm } from "../../ui/Fieldset.tsx";
import { OkeyGame } from "./OkeyGame.tsx";
import { OkeyHelp } from "./OkeyHelp.tsx";

export const tableGame: TableGame<Okey> = {
  rules: unwrap(makeRules()),
  RulesForm: rulesForm(OPTIONS),
  facts: ruleFacts,
  bots: BOTS.map((value) => ({ value, label: t.sitter({ sitter: value }) })),
  turns: true,
  Match: OkeyGame,
  Help: ({ onClose }) => <OkeyHelp keys={[]} onClose={onClose} />,
};
