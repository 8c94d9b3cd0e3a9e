import {
  PRESET_NAMES,
  PRESETS,
  type Rules,
  SETTERS,
  type Setter,
  STRATEGIES,
  type Strategy,
  sameBoard,
} from "@pegbox/core/mastermind";
import { OPTIONS } from "@pegbox/core/mastermind/rules";
import { findName } from "@pegbox/core/options";
import { t as flags } from "@pegbox/messages/flags";
import { t } from "@pegbox/messages/mastermind-flags";
import { t as options } from "@pegbox/messages/options";
import { type Command, Option } from "commander";
import { addOptionFlags, type GlobalFlags, oneOf, rulesIn } from "../../frame/flags.ts";

/** The flags of `pegbox mastermind`, which its subcommands take too. */
export interface MastermindFlags extends GlobalFlags, Partial<Rules> {
  readonly rules?: string;
  readonly setter?: Setter | "human";
  readonly breaker?: Strategy | "human";
  readonly ownFeedback?: boolean;
  readonly practice?: string | true;
}

export function addRuleFlags(command: Command): void {
  addOptionFlags(command, OPTIONS);
}

export function addFlags(command: Command): void {
  const setters = [...SETTERS, "human"];
  const breakers = ["human", ...STRATEGIES];
  addOptionFlags(command, OPTIONS)
    .optionsGroup(t.players())
    .option("--setter <who>", options.namesHelp({ values: setters, usual: "fair" }), oneOf(setters))
    .option("--breaker <who>", options.namesHelp({ values: breakers, usual: "human" }), (text) =>
      oneOf(breakers)(usualName(text)),
    )
    .option("--own-feedback", t.ownFeedback())
    .option("--practice [id]", t.practice())
    .optionsGroup(flags.options());
}

/** `minimax` is widely known as Knuth's strategy. */
export function usualName(typed: string): string {
  return findName(["knuth"], typed) === undefined ? typed : "minimax";
}

export function strategyOption(): Option {
  return new Option("--strategy <name>", STRATEGIES.join(", "))
    .argParser((text) => oneOf(STRATEGIES)(usualName(text)))
    .default("best");
}

/** The flags that choose this board. */
export function flagsFor(rules: Rules): string[] {
  const preset = PRESET_NAMES.find((name) => sameBoard(PRESETS[name], rules));
  if (preset !== undefined) return preset === "original" ? [] : [`--rules ${preset}`];
  return [
    ...(rules.digits ? ["--rules bulls-and-cows"] : []),
    `--pegs ${rules.pegs} --colours ${rules.colours}`,
    rules.repeats ? "--repeats" : "--no-repeats",
  ];
}

export function rulesOf(given: MastermindFlags): Rules {
  return rulesIn(OPTIONS, given);
}
