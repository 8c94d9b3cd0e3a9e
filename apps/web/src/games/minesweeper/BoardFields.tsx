import { type Board, LEVEL_NAMES, LEVELS, levelOf, SIDES } from "@pegbox/core/minesweeper";
import { LEVEL_TITLES } from "@pegbox/play/games/minesweeper";
import type { ReactNode } from "react";
import { Choices, Count, FieldRow } from "../../ui/Fields.tsx";

interface BoardFieldsProps<Rules extends Board> {
  /** As typed, so not always valid. */
  readonly rules: Rules;
  /** What an empty box of mines stands for, if anything. */
  readonly usualMines?: string;
  onChange(rules: Rules): void;
}

/** The levels, and under them the numbers, which anyone may change. */
export function BoardFields<Rules extends Board>(props: BoardFieldsProps<Rules>): ReactNode {
  const { rules } = props;
  const change = (changes: Partial<Board>): void => props.onChange({ ...rules, ...changes });
  return (
    <>
      <Choices
        label="Board"
        options={LEVEL_NAMES.map((value) => ({ value, label: LEVEL_TITLES[value] }))}
        value={levelOf(rules)}
        onChange={(level) => change(LEVELS[level])}
      />
      <FieldRow>
        <Count
          label="Width"
          value={rules.width}
          {...SIDES}
          onChange={(width) => change({ width })}
        />
        <Count
          label="Height"
          value={rules.height}
          {...SIDES}
          onChange={(height) => change({ height })}
        />
        <Count
          label="Mines"
          value={rules.mines}
          least={0}
          most={(rules.width * rules.height || 1) - 1}
          placeholder={props.usualMines}
          onChange={(mines) => change({ mines })}
        />
      </FieldRow>
    </>
  );
}
