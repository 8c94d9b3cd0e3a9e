import {
  type Asked,
  type GameOptions,
  type NumberOption,
  type Option,
  type Range,
  rangeOf,
  ruleOptions,
  type Wording,
} from "@pegbox/core/options";
import { t } from "@pegbox/messages/options";
import { choiceField, type Field, type FormStyle } from "./field.ts";

/** More numbers than a row has room for, on each side of the chosen one. */
const NEIGHBOURS = 40;

/** A game's presets and rules as a form. The rules are as typed, so not always valid. */
export function ruleFields<Rules>(
  game: GameOptions<Rules>,
  rules: Rules,
  style: FormStyle,
): Field<Rules>[] {
  const { presets } = game;
  const inPresets = presets?.rules[presets.default] ?? {};
  const fields = ruleOptions(game)
    // Those that come and go stand last, so that the others keep their places.
    .sort(([, a], [, b]) => Number("applies" in a) - Number("applies" in b))
    .flatMap(([name, option]) => {
      const words = wordsOf(option, style);
      if (!words || option.applies?.(rules) === false) return [];
      return { ...ruleField(name, option, words, rules, style), name, nested: name in inPresets };
    });
  return presets ? [presetField(presets, rules, style), ...fields] : fields;
}

function wordsOf<Rules>(option: Option<Rules>, style: FormStyle): Wording<Rules> | null {
  const { words, longWords } = option;
  if (style === "short") return words ?? null;
  // A short row's note makes up for its short label.
  return longWords === undefined && words ? { ...words, about: undefined } : (longWords ?? null);
}

function presetField<Rules>(
  presets: NonNullable<GameOptions<Rules>["presets"]>,
  rules: Rules,
  style: FormStyle,
): Field<Rules> {
  const current = presets.values.find((name) =>
    Object.entries(presets.rules[name] ?? {}).every(
      ([rule, value]) => (rules as Asked)[rule] === value,
    ),
  );
  const short = style === "short";
  const { label, options } = choiceField(presets.label(), presets.values, current, (name) => {
    const value = { ...rules, ...presets.rules[name] };
    return { label: presets.title({ name }), about: short ? presets.about(value) : "", value };
  });
  const custom = short && !current ? [{ label: t.custom(), chosen: true, value: rules }] : [];
  return { name: presets.name, label, options: [...options, ...custom] };
}

function ruleField<Rules>(
  name: string,
  option: Option<Rules>,
  words: Wording<Rules>,
  rules: Rules,
  style: FormStyle,
): Field<Rules> {
  const current = (rules as Asked)[name] ?? option.default;
  const set = (value: unknown): Rules => ({ ...rules, [name]: value });
  const among = (values: readonly unknown[]): Field<Rules> =>
    choiceField(words.label(rules), values, current, (value) => ({
      label: words.value?.(set(value)) ?? plainly(value),
      about: words.about?.(set(value)),
      value: set(value),
    }));
  if (option.kind === "switch") return { ...among([false, true]), isSwitch: true };
  if (option.kind === "name") return among(option.values);

  const range = rangeOf(option, rules);
  const { values } = option;
  if (values && (style === "long" || values.length > range.most - range.least)) {
    return among(values);
  }
  const value = current as number;
  return { ...among(numbersNear(value, range, option)), number: { ...range, value, with: set } };
}

function plainly(value: unknown): string {
  if (typeof value === "boolean") return t.onOrOff({ on: value });
  return Number.isNaN(value) ? " " : String(value);
}

/** The value, whatever it is, among the nearest ones that are allowed. */
function numbersNear<Rules>(value: number, range: Range, option: NumberOption<Rules>): number[] {
  const middle = Math.max(range.least, Math.min(Math.round(value) || 0, range.most));
  const near = Array.from({ length: 2 * NEIGHBOURS + 1 }, (_, at) => middle - NEIGHBOURS + at);
  const allowed = near.filter((n) => n >= range.least && n <= range.most && !option.skips?.(n));
  const below = allowed.filter((n) => n < value);
  return [...below, value, ...allowed.slice(below.length).filter((n) => n !== value)];
}
