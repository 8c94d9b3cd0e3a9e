import { unwrap } from "@pegbox/core";
import { LIMITS, type Strategy } from "@pegbox/core/mastermind";
import { planStrategy } from "@pegbox/core/mastermind/solver";
import { m } from "@pegbox/messages/mastermind-output";
import { freshSeed } from "@pegbox/play";
import { reject } from "../../../frame/exit.ts";
import { answer } from "../../../frame/output.ts";
import { type MastermindFlags, rulesOf } from "../flags.ts";
import { startProgress } from "./progress.ts";

export interface StrategyFlags extends MastermindFlags {
  readonly strategy: Strategy;
  readonly maxGuesses?: number;
  readonly threads: number;
}

const THREADS = { least: 1, most: 16 };

/** Computes on the main thread and catches no signal, so Ctrl-C ends it, and its team, at once. */
export async function runStrategy(flags: StrategyFlags): Promise<void> {
  const { strategy, maxGuesses, threads } = flags;
  const rules = rulesOf(flags);
  checkRange("--max-guesses", maxGuesses, LIMITS.turns);
  checkRange("--threads", threads, THREADS);
  const seed = flags.seed ?? (strategy === "random" ? freshSeed() : undefined);
  const job = { rules, strategy, maxGuesses };
  const workers =
    threads > 1 ? (await import("./workerTeam.ts")).startWorkerTeam(job, threads - 1) : undefined;
  const progress = process.stderr.isTTY && !flags.plain ? startProgress(strategy) : undefined;
  const planned = planStrategy(rules, strategy, {
    maxGuesses,
    seed,
    team: workers?.team,
    onProgress: progress?.show,
  });
  progress?.clear();
  workers?.dismiss();
  const plan = unwrap(planned);
  const lines = flags.json
    ? []
    : (await import("./histogram.ts")).describePlan(rules, strategy, plan, !flags.plain);
  answer(flags, plan, () => lines);
}

function checkRange(
  flag: string,
  value: number | undefined,
  { least, most }: typeof THREADS,
): void {
  if (value !== undefined && (value < least || value > most)) {
    reject(m.outOfRange({ flag, least, most, value }));
  }
}
