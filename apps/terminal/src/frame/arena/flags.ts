import { t } from "@pegbox/messages/program-flags";
import type { Command } from "commander";
import { wholeNumber } from "../flags.ts";

export interface ProgramFlags {
  readonly run?: readonly string[];
  readonly moveMs?: number;
}

/** Gathers the values of a flag that may be given many times. */
export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function addProgramFlags(command: Command, where: "arena" | "match"): Command {
  return command
    .option("--run <command>", t.run({ where }), repeated)
    .option("--move-ms <n>", t.moveMs(), wholeNumber);
}
