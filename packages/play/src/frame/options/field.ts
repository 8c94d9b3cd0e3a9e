import type { Range } from "@pegbox/core/options";

/** A terminal's form has one short row for each field. A page has room for longer words. */
export type FormStyle = "short" | "long";

export interface FieldOption<Value> {
  readonly label: string;
  readonly about?: string | undefined;
  readonly chosen: boolean;
  /** The whole form's value once this is chosen. */
  readonly value: Value;
}

/** One question of a form, for either app to draw. */
export interface Field<Value> {
  /** For programs. A rule's field has the rule's name. */
  readonly name?: string;
  readonly label: string;
  /** For a number, the values near it. */
  readonly options: readonly FieldOption<Value>[];
  /** It is one of the rules that the preset above it sets. */
  readonly nested?: boolean;
  /** The options are off and on. */
  readonly isSwitch?: boolean;
  /** Given if the value can be typed. An empty box is NaN. */
  readonly number?: Range & {
    readonly value: number;
    readonly placeholder?: string | undefined;
    with(value: number): Value;
  };
}

/** A field in which one of some items is chosen. */
export function choiceField<Item, Value>(
  label: string,
  items: readonly Item[],
  current: Item | undefined,
  optionOf: (item: Item) => Omit<FieldOption<Value>, "chosen">,
): Field<Value> {
  const options = items.map((item) => ({ ...optionOf(item), chosen: Object.is(item, current) }));
  return { label, options };
}

/** The same field, in a form whose value is made from this one's. */
export function mapField<From, To>(field: Field<From>, map: (value: From) => To): Field<To> {
  const { options, number } = field;
  return {
    ...field,
    options: options.map((option) => ({ ...option, value: map(option.value) })),
    number: number && { ...number, with: (value) => map(number.with(value)) },
  };
}
