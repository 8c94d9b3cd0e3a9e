import { LIMITS, type Rules } from "@pegbox/core/okey";
import type { ReactNode } from "react";
import { Choices, Count, FieldRow, Toggle } from "../../ui/Fields.tsx";

const PLAYERS = [2, 3, 4].map((value) => ({ value, label: `${value} players` }));

export function PlayersField({
  players,
  onChange,
}: {
  players: number;
  onChange(players: number): void;
}): ReactNode {
  return <Choices label="Table" options={PLAYERS} value={players} onChange={onChange} />;
}

interface OptionFieldsProps<Options> {
  readonly options: Options;
  onChange(options: Options): void;
}

/** The two rules on which tables differ. */
export function OptionFields<Options extends Omit<Rules, "players">>({
  options,
  onChange,
}: OptionFieldsProps<Options>): ReactNode {
  return (
    <FieldRow>
      <Count
        label="Starting points"
        value={options.startingScore}
        {...LIMITS.startingScore}
        onChange={(startingScore) => onChange({ ...options, startingScore })}
      />
      <Toggle
        label="Seven pairs opens the safe"
        value={options.pairsOpenSafe}
        onChange={(pairsOpenSafe) => onChange({ ...options, pairsOpenSafe })}
      />
    </FieldRow>
  );
}
