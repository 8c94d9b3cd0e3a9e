import { RACE_OPTIONS } from "@pegbox/core/minesweeper/race/rules";
import { type LevelName, OPTIONS, type Rules } from "@pegbox/core/minesweeper/rules";
import { t as flags } from "@pegbox/messages/flags";
import { t } from "@pegbox/messages/minesweeper-flags";
import type { Command } from "commander";
import type { GlobalFlags } from "../../frame/flags.ts";
import { addOptionFlags, askedIn, rulesIn } from "../../frame/flags.ts";

/** The flags of `pegbox minesweeper`, which its subcommands take too. */
export interface MinesweeperFlags extends GlobalFlags, Partial<Omit<Rules, "noGuess">> {
  readonly level?: LevelName;
  readonly size?: number;
  /** False under `--no-guess`, which Commander reads as a negation. */
  readonly guess?: boolean;
  /** The path of an MBF file. */
  readonly board?: string;
}

/** The flags of a race. */
export function addRuleFlags(command: Command): void {
  addOptionFlags(command, RACE_OPTIONS, t.group());
}

export function addFlags(command: Command): void {
  addOptionFlags(command, OPTIONS, t.group())
    .option("--board <file>", t.board())
    .optionsGroup(flags.options());
}

export function rulesOf(given: MinesweeperFlags): Rules {
  return rulesIn(OPTIONS, given);
}

export function hasRuleFlags(given: MinesweeperFlags): boolean {
  return Object.keys(askedIn(OPTIONS, given)).length > 0;
}
