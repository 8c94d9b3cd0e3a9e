import { unwrap } from "@pegbox/core";
import type { Board, Strategy } from "@pegbox/core/mastermind";
import type { Plan } from "@pegbox/core/mastermind/solver";
import { createLatestJob, type JobState } from "@pegbox/play";
import type { Equilibrium } from "@pegbox/play/games/mastermind/equilibrium";
import { useEffect, useState } from "react";
import { runner } from "../jobRunner.ts";

export interface Order {
  readonly board: Board;
  readonly strategies: readonly Strategy[];
  readonly equilibrium: boolean;
  readonly maxGuesses: number | undefined;
  /** Seconds of work for `best`. */
  readonly effort: number;
}

export type Plans = Readonly<Partial<Record<Strategy, JobState<Plan>>>>;

/** Computes an order's parts in the worker, one after another. A new order stops the last. */
export function usePlans(): {
  order: Order | null;
  plans: Plans;
  /** The best plan that `best` has found so far, which outlasts a stop. */
  soFar: Plan | null;
  equilibrium: JobState<Equilibrium> | null;
  compute(order: Order): void;
  stop(): void;
} {
  const [order, setOrder] = useState<Order | null>(null);
  const [plans, setPlans] = useState<Plans>({});
  const [soFar, setSoFar] = useState<Plan | null>(null);
  const [equilibrium, setEquilibrium] = useState<JobState<Equilibrium> | null>(null);
  const [equilibriumJob] = useState(() => createLatestJob(setEquilibrium));
  useEffect(() => runner.close, []);
  const [latestJobs] = useState(
    () => new Map<Strategy, ReturnType<typeof createLatestJob<Plan>>>(),
  );

  // Last first, or stopping the running job would start the next one.
  function clear(chosen: (strategy: Strategy) => boolean): void {
    for (const [strategy, latestJob] of [...latestJobs].reverse()) {
      if (!chosen(strategy)) continue;
      latestJob.clear();
      latestJobs.delete(strategy);
    }
  }

  function compute(next: Order): void {
    equilibriumJob.clear();
    clear(() => true);
    setOrder(next);
    setSoFar(null);
    const { board, maxGuesses, effort } = next;
    for (const strategy of next.strategies) {
      const latestJob = createLatestJob<Plan>((jobState) =>
        setPlans((before) => ({ ...before, [strategy]: jobState ?? undefined })),
      );
      latestJobs.set(strategy, latestJob);
      latestJob.start(async (options) => {
        if (strategy !== "best") {
          return unwrap(await runner.run("plan", { board, strategy, maxGuesses }, options));
        }
        const { searchWithEffort } = await import("@pegbox/play/games/mastermind/effort");
        const order = { board, effort, maxGuesses };
        return unwrap(await searchWithEffort(order, [runner], { ...options, onPlan: setSoFar }));
      });
    }
    if (!next.equilibrium) return;
    equilibriumJob.start(async (options) =>
      unwrap(await runner.run("equilibrium", { board }, options)),
    );
  }

  function stop(): void {
    if (equilibrium?.state === "thinking") equilibriumJob.clear();
    clear((at) => plans[at]?.state === "thinking");
  }

  return { order, plans, soFar, equilibrium, compute, stop };
}
