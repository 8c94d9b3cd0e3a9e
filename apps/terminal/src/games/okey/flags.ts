import { OPTIONS, type Rules, type RulesChoice } from "@pegbox/core/okey/rules";
import { t as flags } from "@pegbox/messages/flags";
import { t } from "@pegbox/messages/okey-flags";
import type { Command } from "commander";
import { addOptionFlags, askedIn, describeExamples, type GlobalFlags } from "../../frame/flags.ts";

/** The flags of `pegbox okey`. Names are checked when a match opens: `arena` has its own `--bots`. */
export interface OkeyFlags extends GlobalFlags, Partial<Omit<Rules, "startingScore">> {
  readonly score?: number;
  readonly bots?: string;
  readonly seats?: string;
  readonly pace?: string;
  readonly guide?: boolean;
}

export function addRuleFlags(command: Command): void {
  addOptionFlags(command, OPTIONS);
}

export function addFlags(command: Command): void {
  addOptionFlags(command, OPTIONS)
    .optionsGroup(t.group())
    .option("--bots <level>", t.bots())
    .option("--seats <list>", t.seats())
    .option("--pace <pace>", t.pace())
    .option("--guide", t.guide())
    .optionsGroup(flags.options())
    .addHelpText(
      "after",
      describeExamples([
        ["pegbox okey --bots hard", t.strongBots()],
        ["pegbox okey --seats human,human --score 10", t.withFriend()],
      ]),
    );
}

/** Only the rules that were given as flags, not yet checked. */
export function rulesAsked(given: OkeyFlags): RulesChoice {
  return askedIn(OPTIONS, given);
}
