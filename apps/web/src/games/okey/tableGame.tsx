import { unwrap } from "@pegbox/core";
import { BOTS, makeRules, type Okey } from "@pegbox/core/okey";
import { ruleFacts } from "@pegbox/play/games/okey";
import type { TableGame } from "../../features/tables/tableGame.ts";
import { runner } from "./jobRunner.ts";
import { OkeyGame } from "./OkeyGame.tsx";
import { OkeyHelp } from "./OkeyHelp.tsx";
import { OptionFields, PlayersField } from "./RulesFields.tsx";

export const tableGame: TableGame<Okey> = {
  rules: unwrap(makeRules()),
  RulesForm: ({ rules, onChange }) => (
    <>
      <PlayersField
        players={rules.players}
        onChange={(players) => onChange({ ...rules, players })}
      />
      <OptionFields options={rules} onChange={onChange} />
    </>
  ),
  facts: ruleFacts,
  bots: BOTS,
  turns: true,
  Match: ({ handle, again }) => <OkeyGame handle={handle} runner={runner} again={again} />,
  Help: ({ onClose }) => <OkeyHelp keys={[]} onClose={onClose} />,
};
