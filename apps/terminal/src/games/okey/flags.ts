import { OPTIONS, type RulesChoice } from "@pegbox/core/okey/rules";
import { t as flags } from "@pegbox/messages/flags";
import { t } from "@pegbox/messages/okey-flags";
import type { Command } from "commander";
import { addOptionFlags, askedIn, describeExamples, type GlobalFlags } from "../../frame/flags.ts";

/** Names are checked when a match opens: `arena` has its own `--bots`. */
export interface MatchFlags extends GlobalFlags {
  readonly bots?: string;
  readonly seats?: string;
  readonly pace?: string;
  readonly guide?: boolean;
}

export function addRuleFlags(command: Command): void {
  addOptionFlags(command, OPTIONS);
}

/** Who plays, and how fast. Okey 101 has the same. */
export function addMatchFlags(command: Command): Command {
  return command
    .optionsGroup(t.group())
    .option("--bots <level>", t.bots())
    .option("--seats <list>", t.seats())
    .option("--pace <pace>", t.pace())
    .option("--guide", t.guide())
    .optionsGroup(flags.options());
}

export function addFlags(command: Command): void {
  addMatchFlags(addOptionFlags(command, OPTIONS)).addHelpText(
    "after",
    describeExamples([
      ["pegbox okey --bots hard", t.strongBots()],
      ["pegbox okey --seats human,human --score 10", t.withFriend()],
    ]),
  );
}

/** Only the rules that were given as flags, not yet checked. */
export function rulesAsked(given: object): RulesChoice {
  return askedIn(OPTIONS, given);
}
