import { listed, tidy } from "@pegbox/core";
import { InvalidArgumentError } from "commander";
import type { Example } from "./game.ts";

/** The flags that every command takes, before or after its name. */
export interface GlobalFlags {
  readonly plain?: boolean;
  readonly seed?: string;
  readonly json?: boolean;
}

/** Reads a flag's value as a whole number. */
export function wholeNumber(text: string): number {
  const digits = tidy(text);
  if (!/^\d{1,15}$/.test(digits)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(digits);
}

/** Reads a flag's value as one of some names, in either case and with spaces for dashes. */
export function oneOf<Name extends string>(names: readonly Name[]): (text: string) => Name {
  return (text) => {
    const name = names.find((known) => known === tidy(text).replace(/[\s_]+/g, "-"));
    if (name === undefined) throw new InvalidArgumentError(`Choose ${listed(names, "or")}.`);
    return name;
  };
}

export function describeExamples(examples: readonly Example[]): string {
  const lines = examples.map(([command, does]) => `  ${does}:\n    ${command}`);
  return ["", "Examples:", ...lines].join("\n");
}
