import type { Strategy } from "@pegbox/core/mastermind";
import type { MastermindFlags } from "../flags.ts";

export type CommandName = "score" | "hint" | "break" | "review";

export interface CommandFlags extends MastermindFlags {
  readonly strategy?: Strategy;
  readonly batch?: boolean;
}
