import { unwrap } from "@pegbox/core";
import { BOTS, makeRules, type Okey } from "@pegbox/core/okey";
import { ruleFacts } from "@pegbox/play/okey";
import type { TableGame } from "../tables/tableGame.ts";
import { OkeyGame } from "./OkeyGame.tsx";
import { OkeyHelp } from "./OkeyHelp.tsx";
import { OptionFields, PlayersField } from "./RulesFields.tsx";
import { thinker } from "./thinker.ts";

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
  Match: ({ sitting, again }) => <OkeyGame sitting={sitting} thinker={thinker} again={again} />,
  Help: ({ onClose }) => <OkeyHelp keys={[]} onClose={onClose} />,
};
