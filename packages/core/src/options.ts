// A game's options as data. Every `pegbox` command loads this for its flags, so it uses no zod.
import type { Message, Word } from "@pegbox/messages";
import { m } from "@pegbox/messages/options";
import { m as record } from "@pegbox/messages/record";
import { ok, type Refused, type Result, refuse } from "./result.ts";
import { quote, tidy } from "./text.ts";

const LONGEST_NAME = 200;

export interface Range {
  readonly least: number;
  readonly most: number;
}

/** An option's words in a form. Each is given the rules as they are with the value in question. */
export interface Wording<Rules> {
  label(rules: Rules): string;
  value?(rules: Rules): string;
  about?(rules: Rules): string;
}

export interface Flag {
  /** By default the option's own name, with dashes. */
  readonly name?: string;
  /** Another spelling, which the help does not list. */
  readonly alias?: string;
  /** What the help calls the value, if not `n` or `name`. */
  readonly argument?: string;
  /** An unknown name is refused in the option's own words, and not in the parser's. */
  readonly unparsed?: boolean;
  help(facts: Range & { values: readonly Word[]; usual: Word }): string;
  /** Gives a switch a `--no-` flag too. */
  offHelp?(): string;
}

interface BaseOption<Rules, Value> {
  readonly default: Value;
  readonly flag?: Flag;
  /** Without words, an option is in no form. */
  readonly words?: Wording<Rules>;
  /** For the forms that have more room than a terminal's. Null leaves the option out of them. */
  readonly longWords?: Wording<Rules> | null;
  /** Whether the option means anything beside the other rules. */
  applies?(rules: Rules): boolean;
}

export interface NumberOption<Rules> extends BaseOption<Rules, number> {
  readonly kind: "number";
  /** It may depend on the options that are listed before this one. */
  readonly range: Range | ((rules: Rules) => Range);
  /** A few values to pick from, in place of typing one. */
  readonly values?: readonly number[];
  /** The values in range that a form's arrows pass over. */
  skips?(value: number): boolean;
  outOfRange(facts: Range & { value: number; empty: boolean }): Message;
  /** Refuses a whole number above the range, in place of `outOfRange`. */
  tooLarge?(facts: Rules & Range & { value: number }): Refused;
}

interface SwitchOption<Rules> extends BaseOption<Rules, boolean> {
  readonly kind: "switch";
}

interface NameOption<Rules, Name extends string = string> extends BaseOption<Rules, Name> {
  readonly kind: "name";
  readonly values: readonly Name[];
  unknown(facts: { asked: string; values: readonly string[] }): Message;
}

export type Option<Rules> = NumberOption<Rules> | SwitchOption<Rules> | NameOption<Rules>;

/** Named sets of values for some of the rules. */
interface Presets<Rules> extends NameOption<Rules> {
  /** The field that names one. */
  readonly name: string;
  readonly rules: Readonly<Record<string, Partial<Rules>>>;
  label(): string;
  title(preset: { name: string }): string;
  about(rules: Rules): string;
}

/** What someone asks for, by options' names. Whatever is left out has its default. */
export type Asked = Readonly<Record<string, unknown>>;

/** All that a game's flags, forms and checks are made from. */
export interface GameOptions<Rules> {
  readonly presets?: Presets<Rules>;
  /** Options that are no rules themselves, but imply some. */
  readonly shorthands?: Readonly<Record<string, Option<Rules>>>;
  readonly rules: {
    readonly [Name in keyof Rules]-?: [Rules[Name]] extends [boolean | undefined]
      ? SwitchOption<Rules>
      : [Rules[Name]] extends [number]
        ? NumberOption<Rules>
        : NameOption<Rules, Rules[Name] & string>;
  };
  /** Defaults that follow from what was asked, given the rules as they would be without them. */
  implied?(asked: Asked, rules: Rules): Partial<Rules>;
  /** What concerns several rules at once, when each is in its range. */
  finish?(rules: Rules): Result<Rules>;
}

export function ruleOptions<Rules>(game: GameOptions<Rules>): [string, Option<Rules>][] {
  return Object.entries(game.rules);
}

/** The presets, the shorthands and the rules, by name. */
export function allOptions<Rules>(game: GameOptions<Rules>): [string, Option<Rules>][] {
  const { presets, shorthands } = game;
  return Object.entries({
    ...(presets && { [presets.name]: presets }),
    ...shorthands,
    ...game.rules,
  });
}

export function defaultRules<Rules>(game: GameOptions<Rules>): Rules {
  return Object.fromEntries(ruleOptions(game).map(([name, rule]) => [name, rule.default])) as Rules;
}

export function rangeOf<Rules>({ range }: NumberOption<Rules>, rules: Rules): Range {
  return typeof range === "function" ? range(rules) : range;
}

/** The name that was typed, in either case and with spaces for dashes. */
export function findName<Name extends string>(
  names: readonly Name[],
  typed: string,
): Name | undefined {
  return names.find((name) => name === tidy(typed).replace(/[\s_]+/g, "-"));
}

/** Fills in what was left out, and checks each rule and then the whole. */
export function resolveRules<Rules>(game: GameOptions<Rules>, choice: object): Result<Rules> {
  const asked = choice as Asked;
  const { presets } = game;
  const preset = presets && findName(presets.values, `${asked[presets.name] ?? presets.default}`);
  const usual = { ...defaultRules(game), ...(preset && presets.rules[preset]) };
  const rules: Rules = { ...usual, ...game.implied?.(asked, usual) };
  for (const [name, option] of allOptions(game)) {
    const value = asked[name] ?? (rules as Asked)[name];
    if (value === undefined) continue;
    const checked = checkValue(option, value, rules);
    if (!checked.ok) return checked;
    if (name in game.rules) Object.assign(rules as object, { [name]: checked.value });
  }
  return game.finish?.(rules) ?? ok(rules);
}

function checkValue<Rules>(option: Option<Rules>, given: unknown, rules: Rules): Result<unknown> {
  if (option.kind === "switch") return ok(given);
  if (option.kind === "name") {
    const { values } = option;
    const name = findName(values, `${given}`);
    if (name !== undefined) return ok(name);
    return refuse("unknown-rules", option.unknown({ asked: quote(`${given}`), values }));
  }
  const value = given as number;
  const range = rangeOf(option, rules);
  const whole = Number.isInteger(value);
  if (whole && value >= range.least && value <= range.most) return ok(value);
  if (whole && value > range.most && option.tooLarge) {
    return option.tooLarge({ ...rules, ...range, value });
  }
  return refuse("out-of-range", option.outOfRange({ ...range, value, empty: Number.isNaN(value) }));
}

const FITS: Readonly<Record<Option<never>["kind"], (value: unknown) => boolean>> = {
  number: (value) => typeof value === "number",
  switch: (value) => typeof value === "boolean",
  name: (value) => typeof value === "string" && value.length <= LONGEST_NAME,
};

/** Rules from outside: a preset's name, whole rules, or a preset with changes. */
export function parseRules<Rules>(game: GameOptions<Rules>, data: unknown): Result<Rules> {
  const subject = m.rules();
  const given = typeof data === "string" && game.presets ? { [game.presets.name]: data } : data;
  if (typeof given !== "object" || given === null || Array.isArray(given)) {
    return refuse("malformed", record.invalid({ subject }));
  }
  const asked: Record<string, unknown> = { ...given };
  for (const [field, { kind }] of allOptions(game)) {
    // A form's empty box is NaN, which is null in JSON. It is refused with its range.
    if (kind === "number" && asked[field] === null) asked[field] = Number.NaN;
    if (asked[field] !== undefined && !FITS[kind](asked[field])) {
      return refuse("malformed", record.badField({ field, subject }));
    }
  }
  return resolveRules(game, asked);
}
