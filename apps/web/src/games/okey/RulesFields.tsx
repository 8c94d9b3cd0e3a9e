import { OPTIONS, type Rules } from "@pegbox/core/okey/rules";
import { defaultRules } from "@pegbox/core/options";
import { ruleFields } from "@pegbox/play/frame/options";
import type { ReactNode } from "react";
import { Fieldset } from "../../ui/Fieldset.tsx";

export function PlayersField(props: {
  players: number;
  onChange(players: number): void;
}): ReactNode {
  const rules = { ...defaultRules(OPTIONS), players: props.players };
  const fields = ruleFields(OPTIONS, rules, "long").filter(({ name }) => name === "players");
  return <Fieldset fields={fields} onChange={({ players }) => props.onChange(players)} />;
}

/** Every rule but the number of players. */
export function OptionFields(props: { options: Rules; onChange(options: Rules): void }): ReactNode {
  const fields = ruleFields(OPTIONS, props.options, "long").filter(
    ({ name }) => name !== "players",
  );
  return <Fieldset fields={fields} onChange={props.onChange} />;
}
