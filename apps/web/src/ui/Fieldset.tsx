import type { GameOptions } from "@pegbox/core/options";
import { type Field, ruleFields } from "@pegbox/play/frame/options";
import { Fragment, type ReactNode } from "react";
import { Note } from "./Card.tsx";
import { Choices, Count, FieldRow, Toggle } from "./Fields.tsx";

interface FieldsetProps<Value> {
  readonly fields: readonly Field<Value>[];
  onChange(value: Value, field: Field<Value>): void;
}

/** A form's fields. Numbers and switches that belong together share a row. */
export function Fieldset<Value>({ fields, onChange }: FieldsetProps<Value>): ReactNode {
  return rowsOf(fields).map((row) => {
    const controls = row.map((field) => (
      <Control key={keyOf(field)} field={field} onChange={(value) => onChange(value, field)} />
    ));
    const [first] = row;
    if (first === undefined || !isInline(first)) return controls[0];
    const notes = row.filter((field) => noteOf(field) !== undefined);
    return (
      <Fragment key={keyOf(first)}>
        <FieldRow>{controls}</FieldRow>
        {notes.map((field) => (
          <Note key={keyOf(field)}>{noteOf(field)}</Note>
        ))}
      </Fragment>
    );
  });
}

interface RulesFormProps<Rules> {
  /** As typed, so not always valid. */
  readonly rules: Rules;
  onChange(rules: Rules): void;
}

/** The fields of all of a game's rules. */
export function rulesForm<Rules>(
  game: GameOptions<Rules>,
): (props: RulesFormProps<Rules>) => ReactNode {
  return ({ rules, onChange }) => (
    <Fieldset fields={ruleFields(game, rules, "long")} onChange={onChange} />
  );
}

interface ControlProps<Value> {
  readonly field: Field<Value>;
  onChange(value: Value): void;
}

function Control<Value>({ field, onChange }: ControlProps<Value>): ReactNode {
  const { label, options, number } = field;
  const chosen = options.findIndex((option) => option.chosen);

  function choose(index: number): void {
    const option = options[index];
    if (option !== undefined) onChange(option.value);
  }

  if (number) {
    return <Count label={label} {...number} onChange={(typed) => onChange(number.with(typed))} />;
  }
  if (field.isSwitch) {
    return <Toggle label={label} value={chosen === 1} onChange={(on) => choose(Number(on))} />;
  }
  return (
    <Choices
      label={label}
      options={options.map(({ label }, value) => ({ label, value }))}
      value={chosen}
      note={noteOf(field)}
      onChange={choose}
    />
  );
}

function rowsOf<Value>(fields: readonly Field<Value>[]): Field<Value>[][] {
  const rows: Field<Value>[][] = [];
  for (const field of fields) {
    const row = rows.at(-1);
    const fits = (other: Field<Value>): boolean => isInline(other) && other.nested === field.nested;
    if (isInline(field) && row?.every(fits)) row.push(field);
    else rows.push([field]);
  }
  return rows.map((row) => row.sort((a, b) => Number(!a.number) - Number(!b.number)));
}

function isInline({ number, isSwitch }: Field<unknown>): boolean {
  return number !== undefined || isSwitch === true;
}

/** What the chosen option means. A switch that is off needs no note. */
function noteOf({ options, isSwitch }: Field<unknown>): string | undefined {
  return options.slice(isSwitch ? 1 : 0).find((option) => option.chosen)?.about || undefined;
}

function keyOf({ name, label }: Field<unknown>): string {
  return name ?? label;
}
