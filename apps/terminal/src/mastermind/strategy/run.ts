import { unwrap } from "@pegbox/core";
import { LIMITS } from "@pegbox/core/mastermind";
import { planStrategy } from "@pegbox/core/mastermind/solver";
import { freshSeed } from "@pegbox/play";
import { reject } from "../../frame/exit.ts";
import { answer } from "../../frame/output.ts";
import { rulesOf } from "../flags.ts";
import type { StrategyFlags } from "./command.ts";
import { describePlan } from "./histogram.ts";

export function runStrategy(flags: StrategyFlags): void {
  const { strategy, maxGuesses } = flags;
  const rules = rulesOf(flags);
  const { least, most } = LIMITS.turns;
  if (maxGuesses !== undefined && (maxGuesses < least || maxGuesses > most)) {
    reject(`--max-guesses must be from ${least} to ${most}, not ${maxGuesses}.`);
  }
  const seed = flags.seed ?? (strategy === "random" ? freshSeed() : undefined);
  const plan = unwrap(planStrategy(rules, strategy, { maxGuesses, seed }));
  answer(flags, plan, () => describePlan(rules, strategy, plan, flags.plain !== true));
}
