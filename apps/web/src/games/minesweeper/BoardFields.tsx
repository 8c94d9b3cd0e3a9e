import { OPTIONS, type Rules } from "@pegbox/core/minesweeper/rules";
import { ruleFields } from "@pegbox/play/frame/options";
import type { ReactNode } from "react";
import { Fieldset } from "../../ui/Fieldset.tsx";

interface BoardFieldsProps<Typed extends Rules> {
  /** As typed, so not always valid. */
  readonly rules: Typed;
  /** What an empty box of mines stands for, if anything. */
  readonly usualMines?: string;
  onChange(rules: Typed): void;
}

/** The levels, and under them the numbers, which anyone may change. */
export function BoardFields<Typed extends Rules>(props: BoardFieldsProps<Typed>): ReactNode {
  const fields = ruleFields(OPTIONS, props.rules, "long")
    .filter(({ name, nested }) => name === "level" || nested)
    .map((field) =>
      field.name === "mines" && field.number
        ? { ...field, number: { ...field.number, placeholder: props.usualMines } }
        : field,
    );
  return (
    <Fieldset fields={fields} onChange={(rules) => props.onChange({ ...props.rules, ...rules })} />
  );
}
