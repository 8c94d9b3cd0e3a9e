import type { Result } from "@pegbox/core";
import type { Plan } from "@pegbox/core/mastermind/solver";
import type { MastermindJobs } from "@pegbox/play/games/mastermind";
import { type EffortOrder, searchWithEffort } from "@pegbox/play/games/mastermind/effort";
import { beforeLeaving } from "../../../frame/exit.ts";
import { createWorkerRunner } from "../../../frame/workers.ts";
import type { Progress } from "./progress.ts";

interface EffortRun {
  readonly threads: number;
  readonly progress: Progress | undefined;
  /** Given the best plan so far, if a signal ends the search and there is one. */
  onStop(plan: Plan): void;
}

/** Searches in workers, so that the main thread is free to hear Ctrl-C. */
export async function planWithEffort(
  order: EffortOrder,
  { threads, progress, onStop }: EffortRun,
): Promise<Result<Plan>> {
  const start = () => createWorkerRunner<MastermindJobs>("mastermind-worker");
  const runners = [start(), ...Array.from({ length: threads - 1 }, start)] as const;
  let best: Plan | undefined;
  const finish = beforeLeaving(() => {
    progress?.clear();
    if (best !== undefined) onStop(best);
  });
  try {
    return await searchWithEffort(order, runners, {
      onProgress: (fraction) => progress?.show(fraction, best?.total),
      onPlan(plan) {
        best = plan;
      },
    });
  } finally {
    finish();
    for (const runner of runners) runner.close();
  }
}
