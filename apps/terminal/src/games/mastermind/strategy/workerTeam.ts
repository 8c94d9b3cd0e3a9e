import { Worker } from "node:worker_threads";
import type { Rules, Strategy } from "@pegbox/core/mastermind";
import { createTeamNotes, type Team } from "@pegbox/core/mastermind/solver";

export interface Job {
  readonly rules: Rules;
  readonly strategy: Strategy;
  readonly maxGuesses: number | undefined;
}

export interface WorkerTeam {
  /** The main thread's place in the team. */
  readonly team: Team;
  dismiss(): void;
}

/** Workers that make the same plan as the main thread, which takes what it can from their notes. */
export function startWorkerTeam(job: Job, size: number): WorkerTeam {
  const notes = createTeamNotes();
  const workers = Array.from(
    { length: size },
    (_, index) =>
      new Worker(new URL("./mastermind-strategy-worker.mjs", import.meta.url), {
        workerData: { ...job, team: { notes, member: index + 1 } },
      }),
  );
  return {
    team: { notes, member: 0 },
    dismiss(): void {
      for (const worker of workers) void worker.terminate();
    },
  };
}
