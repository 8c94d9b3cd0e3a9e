import { OPTIONS } from "@pegbox/core/mastermind/rules";
import { t } from "@pegbox/messages/mastermind-arena";
import type { Command } from "commander";
import { addOptionFlags } from "../../frame/flags.ts";

/** The arena has a `--games` of its own, and its matches are one game long. */
export function addArenaFlags(command: Command): void {
  const { flag: _, ...games } = OPTIONS.rules.games;
  const rules = { ...OPTIONS.rules, games };
  addOptionFlags(command, { ...OPTIONS, rules }).option("--all", t.all());
}
