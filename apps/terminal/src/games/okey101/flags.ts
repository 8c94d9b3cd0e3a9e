import { OPTIONS, type RulesChoice } from "@pegbox/core/okey101/rules";
import { t as okey } from "@pegbox/messages/okey-flags";
import { t } from "@pegbox/messages/okey101-entry";
import type { Command } from "commander";
import { addOptionFlags, askedIn, describeExamples } from "../../frame/flags.ts";
import { addMatchFlags } from "../okey/flags.ts";

export function addRuleFlags(command: Command): void {
  addOptionFlags(command, OPTIONS);
}

export function addFlags(command: Command): void {
  addMatchFlags(addOptionFlags(command, OPTIONS)).addHelpText(
    "after",
    describeExamples([
      ["pegbox okey101 --bots hard --rising", okey.strongBots()],
      ["pegbox okey101 --seats human,easy,human,easy --partners", t.withPartner()],
    ]),
  );
}

/** Only the rules that were given as flags, not yet checked. */
export function rulesAsked(given: object): RulesChoice {
  return askedIn(OPTIONS, given);
}
