import type { Command } from "commander";
import { describeExamples, type GlobalFlags, wholeNumber } from "../../frame/flags.ts";

/** The flags of `pegbox okey`. Names are checked when a match opens: `arena` has its own `--bots`. */
export interface OkeyFlags extends GlobalFlags {
  readonly players?: number;
  readonly bots?: string;
  readonly seats?: string;
  readonly score?: number;
  readonly pairsOpenSafe?: boolean;
  readonly pace?: string;
  readonly guide?: boolean;
}

export function addRuleFlags(command: Command): void {
  command
    .optionsGroup("Rules:")
    .option("--players <n>", "2, 3 or 4 (default: 4)", wholeNumber)
    .option("--score <n>", "the points that everyone starts with (default: 20)", wholeNumber)
    .option("--pairs-open-safe", "let seven pairs open the safe");
}

export function addFlags(command: Command): void {
  addRuleFlags(command);
  command
    .optionsGroup("Playing a match:")
    .option("--bots <level>", "easy, medium or hard (default: medium)")
    .option("--seats <list>", "who sits where, such as human,hard,human,easy")
    .option("--pace <pace>", "the bots' pace: slow, normal, fast or instant")
    .option("--guide", "begin with a short guided hand")
    .optionsGroup("Options:")
    .addHelpText(
      "after",
      describeExamples([
        ["pegbox okey --bots hard", "Play three strong bots"],
        ["pegbox okey --seats human,human --score 10", "Play a short match with a friend"],
      ]),
    );
}
