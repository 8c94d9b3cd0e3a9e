import { unwrap } from "@pegbox/core";
import {
  LIMITS,
  makeRules,
  PRESET_NAMES,
  PRESETS,
  type Rules,
  SETTERS,
  type Setter,
  STRATEGIES,
  type Strategy,
  sameBoard,
} from "@pegbox/core/mastermind";
import { type Command, Option } from "commander";
import { reject } from "../../frame/exit.ts";
import { type GlobalFlags, oneOf, wholeNumber } from "../../frame/flags.ts";

/** The flags of `pegbox mastermind`, which its subcommands take too. */
export interface MastermindFlags extends GlobalFlags {
  readonly rules?: string;
  readonly pegs?: number;
  readonly colours?: number;
  readonly colors?: number;
  readonly repeats?: boolean;
  readonly turns?: number;
  readonly games?: number;
  readonly setter?: Setter | "human";
  readonly breaker?: Strategy | "human";
  readonly ownFeedback?: boolean;
}

export function addRuleFlags(command: Command): void {
  const range = (rule: keyof typeof LIMITS): string =>
    `${LIMITS[rule].least} to ${LIMITS[rule].most}`;
  command
    .optionsGroup("Rules:")
    .option("--rules <name>", `${PRESET_NAMES.join(", ")} (default: original)`)
    .option("--pegs <n>", `pegs in a code, ${range("pegs")}`, wholeNumber)
    .option("--colours <n>", `colours, ${range("colours")}; also --colors`, wholeNumber)
    .addOption(new Option("--colors <n>").argParser(wholeNumber).hideHelp())
    .option("--repeats", "let a colour stand twice")
    .option("--no-repeats", "let no colour stand twice")
    .option("--turns <n>", `guesses allowed, ${range("turns")}`, wholeNumber)
    .option("--games <n>", "play a match of an even number of games, swapping roles", wholeNumber);
}

export function addFlags(command: Command): void {
  const setters = [...SETTERS, "human"];
  const breakers = ["human", ...STRATEGIES];
  addRuleFlags(command);
  command
    .optionsGroup("Players:")
    .option("--setter <who>", `${setters.join(", ")} (default: fair)`, oneOf(setters))
    .option("--breaker <who>", `${breakers.join(", ")} (default: human)`, oneOf(breakers))
    .option("--own-feedback", "a person who sets keeps the code, and gives each feedback")
    .optionsGroup("Options:");
}

export function strategyOption(): Option {
  return new Option("--strategy <name>", STRATEGIES.join(", "))
    .argParser(oneOf(STRATEGIES))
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

export function rulesOf(flags: MastermindFlags): Rules {
  const { rules: preset, pegs, repeats, turns, games, colors, colours = colors } = flags;
  if (colors !== undefined && colors !== colours) reject("--colours and --colors disagree.");
  return unwrap(makeRules({ preset, pegs, colours, repeats, turns, games }));
}
