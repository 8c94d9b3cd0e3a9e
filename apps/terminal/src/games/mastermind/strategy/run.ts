import { type Result, unwrap } from "@pegbox/core";
import { LIMITS, type Strategy } from "@pegbox/core/mastermind";
import { EFFORT, longSearchWarning } from "@pegbox/core/mastermind/reach";
import { type Plan, planStrategy } from "@pegbox/core/mastermind/solver";
import { say } from "@pegbox/messages";
import { m, t } from "@pegbox/messages/mastermind-output";
import { freshSeed } from "@pegbox/play";
import { reject } from "../../../frame/exit.ts";
import { answer, warn } from "../../../frame/output.ts";
import { type MastermindFlags, rulesOf } from "../flags.ts";
import { type Progress, startProgress } from "./progress.ts";
import type { Job } from "./workerTeam.ts";

export interface StrategyFlags extends MastermindFlags {
  readonly strategy: Strategy;
  readonly maxGuesses?: number;
  readonly effort?: number;
  readonly threads: number;
}

const THREADS = { least: 1, most: 16 };

export async function runStrategy(flags: StrategyFlags): Promise<void> {
  const { strategy, maxGuesses, effort, threads } = flags;
  const rules = rulesOf(flags);
  checkRange("--max-guesses", maxGuesses, LIMITS.turns);
  checkRange("--threads", threads, THREADS);
  checkRange("--effort", effort, EFFORT);
  if (effort !== undefined && strategy !== "best") reject(m.effortNeedsBest({ strategy }));
  const warning = longSearchWarning(rules, strategy, { maxGuesses });
  warn(warning && say(warning));
  const progress = process.stderr.isTTY && !flags.plain ? startProgress(strategy) : undefined;
  const words = flags.json ? undefined : await import("./histogram.ts");
  const show = (plan: Plan): void =>
    answer(flags, plan, () => words?.describePlan(rules, strategy, plan, !flags.plain) ?? []);

  function onStop(plan: Plan): void {
    process.stderr.write(`${t.stoppedEarly()}\n`);
    show(plan);
  }

  const planned =
    effort === undefined
      ? await planHere({ rules, strategy, maxGuesses }, flags, progress)
      : await (await import("./effort.ts")).planWithEffort(
          { board: rules, effort, maxGuesses },
          { threads, progress, onStop },
        );
  progress?.clear();
  show(unwrap(planned));
}

/** Computes on the main thread and catches no signal, so Ctrl-C ends it, and its team, at once. */
async function planHere(
  job: Job,
  { threads, seed }: StrategyFlags,
  progress: Progress | undefined,
): Promise<Result<Plan>> {
  const { rules, strategy, maxGuesses } = job;
  const workers =
    threads > 1 && strategy !== "random"
      ? (await import("./workerTeam.ts")).createWorkerTeam(job, threads - 1)
      : undefined;
  const planned = planStrategy(rules, strategy, {
    maxGuesses,
    seed: seed ?? (strategy === "random" ? freshSeed() : undefined),
    team: workers?.team,
    onProgress(fraction) {
      if (fraction < 1) workers?.startIfDue();
      progress?.show(fraction);
    },
  });
  workers?.dismiss();
  return planned;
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
