import { tidy, unwrap } from "@pegbox/core";
import {
  type Asked,
  allOptions,
  defaultRules,
  findName,
  type GameOptions,
  rangeOf,
  resolveRules,
} from "@pegbox/core/options";
import { m, t } from "@pegbox/messages/flags";
import { type Command, InvalidArgumentError, Option } from "commander";
import { reject } from "./exit.ts";
import type { Example } from "./game.ts";

/** The flags that every command takes, before or after its name. */
export interface GlobalFlags {
  readonly plain?: boolean;
  readonly screenReader?: boolean;
  readonly seed?: string;
  readonly json?: boolean;
}

/** Reads a flag's value as a whole number. */
export function wholeNumber(text: string): number {
  const digits = tidy(text);
  if (!/^\d{1,15}$/.test(digits)) throw new InvalidArgumentError(t.wholeNumber());
  return Number(digits);
}

/** Reads a flag's value as one of some names, in either case and with spaces for dashes. */
export function oneOf<Name extends string>(names: readonly Name[]): (text: string) => Name {
  return (text) => {
    const name = findName(names, text);
    if (name === undefined) throw new InvalidArgumentError(t.oneOf({ names }));
    return name;
  };
}

export function describeExamples(examples: readonly Example[]): string {
  const lines = examples.map(([command, does]) => `  ${t.example({ does })}\n    ${command}`);
  return ["", t.examples(), ...lines].join("\n");
}

/** Gives a command a flag for each of a game's options, under one heading of its help. */
export function addOptionFlags<Rules>(
  command: Command,
  game: GameOptions<Rules>,
  heading: string = t.rules(),
): Command {
  command.optionsGroup(heading);
  for (const [key, option] of allOptions(game)) {
    const { flag } = option;
    if (flag === undefined) continue;
    const name = flag.name ?? dashed(key);
    const range =
      option.kind === "number" ? rangeOf(option, defaultRules(game)) : { least: 0, most: 0 };
    const values = option.kind === "switch" ? [] : (option.values ?? []);
    const argument = flag.argument ?? (option.kind === "number" ? "n" : "name");
    const named = (spelling: string, help?: string): Option => {
      if (option.kind === "switch") return new Option(`--${spelling}`, help);
      const made = new Option(`--${spelling} <${argument}>`, help);
      if (option.kind === "number") return made.argParser(wholeNumber);
      return flag.unparsed ? made : made.argParser(oneOf(option.values));
    };
    command.addOption(named(name, flag.help({ ...range, values, usual: `${option.default}` })));
    if (flag.alias) command.addOption(named(flag.alias).hideHelp());
    if (flag.offHelp) command.addOption(named(`no-${name}`, flag.offHelp()));
  }
  return command;
}

/** The options that were given as flags, by the options' own names. */
export function askedIn<Rules>(game: GameOptions<Rules>, flags: object): Asked {
  const given = allOptions(game).flatMap(([key, { flag }]) => {
    if (flag === undefined) return [];
    const { name = dashed(key), alias = name } = flag;
    const [own, other] = [flagValue(flags, name), flagValue(flags, alias)];
    const value = own ?? other;
    if (other !== undefined && other !== value) reject(m.disagree({ flag: name, alias }));
    return value === undefined ? [] : [[key, value]];
  });
  return Object.fromEntries(given);
}

export function rulesIn<Rules>(game: GameOptions<Rules>, flags: object): Rules {
  return unwrap(resolveRules(game, askedIn(game, flags)));
}

function flagValue(flags: object, name: string): unknown {
  const option = new Option(`--${name}`);
  const value = (flags as Asked)[option.attributeName()];
  // Commander reads `--no-guess` as `guess: false`, and its absence as `guess: true`.
  return option.negate ? value === false || undefined : value;
}

function dashed(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}
