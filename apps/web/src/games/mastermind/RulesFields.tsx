import { LIMITS, PRESET_NAMES, PRESETS, presetOf, type Rules } from "@pegbox/core/mastermind";
import { PRESET_TITLES } from "@pegbox/play/games/mastermind";
import type { ReactNode } from "react";
import { Choices, Count, FieldRow, Toggle } from "../../ui/Fields.tsx";

interface RulesFieldsProps {
  /** As typed, so not always valid. */
  readonly rules: Rules;
  readonly counts: readonly ("pegs" | "colours" | "turns")[];
  onChange(rules: Rules): void;
}

const LABELS = { pegs: "Pegs", colours: "Colours", turns: "Turns" } as const;

/** The presets, and under them the numbers, which anyone may change. */
export function RulesFields({ rules, counts, onChange }: RulesFieldsProps): ReactNode {
  return (
    <>
      <Choices
        label="Rules"
        options={PRESET_NAMES.map((value) => ({ value, label: PRESET_TITLES[value] }))}
        value={presetOf(rules)}
        onChange={(name) => onChange({ ...PRESETS[name], games: rules.games })}
      />
      <FieldRow>
        {counts.map((rule) => (
          <Count
            key={rule}
            label={rule === "colours" && rules.digits ? "Digits" : LABELS[rule]}
            value={rules[rule]}
            {...LIMITS[rule]}
            onChange={(value) => onChange({ ...rules, [rule]: value })}
          />
        ))}
        <Toggle
          label="Allow repeats"
          value={rules.repeats}
          onChange={(repeats) => onChange({ ...rules, repeats })}
        />
      </FieldRow>
    </>
  );
}
