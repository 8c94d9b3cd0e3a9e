import type { Rules } from "@pegbox/core/mastermind";
import type { ReactNode } from "react";
import { Choices } from "../../ui/Fields.tsx";
import { RulesFields } from "./RulesFields.tsx";

const LENGTHS = [1, 2, 4, 6, 10].map((value) => ({
  value,
  label: value === 1 ? "One game" : `${value} games`,
}));

/** The rules, and how many games are played by them. */
export function MatchFields({
  rules,
  onChange,
}: {
  rules: Rules;
  onChange(rules: Rules): void;
}): ReactNode {
  return (
    <>
      <RulesFields rules={rules} counts={["pegs", "colours", "turns"]} onChange={onChange} />
      <Choices
        label="Length"
        options={LENGTHS}
        value={rules.games}
        note={
          rules.games > 1 ? "You swap roles after each game, and the setter scores." : undefined
        }
        onChange={(games) => onChange({ ...rules, games })}
      />
    </>
  );
}
