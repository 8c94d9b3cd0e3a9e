import { OPTIONS, type Rules } from "@pegbox/core/mastermind/rules";
import { ruleFields } from "@pegbox/play/frame/options";
import type { ReactNode } from "react";
import { Fieldset } from "../../ui/Fieldset.tsx";

interface RulesFieldsProps {
  /** As typed, so not always valid. */
  readonly rules: Rules;
  /** The numbers that are asked for. */
  readonly counts: readonly (keyof Rules)[];
  onChange(rules: Rules): void;
}

/** The rules of one game, for where no match is played. */
export function RulesFields({ rules, counts, onChange }: RulesFieldsProps): ReactNode {
  const fields = ruleFields(OPTIONS, rules, "long").filter(({ name, number }) =>
    number ? counts.some((count) => count === name) : name !== "games",
  );
  return <Fieldset fields={fields} onChange={onChange} />;
}
