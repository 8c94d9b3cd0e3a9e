import { Worker } from "node:worker_threads";
import type { Rules, Strategy } from "@pegbox/core/mastermind";
import { createTeamNotes, type Team } from "@pegbox/core/mastermind/solver";

/** Workers cost a run that is over sooner than this more than they save. */
const PATIENCE_MS = 600;

export interface Job {
  readonly rules: Rules;
  readonly strategy: Strategy;
  readonly maxGuesses: number | undefined;
}

export interface WorkerTeam {
  /** The main thread's place in the team. */
  readonly team: Team;
  /** Starts the workers, once the run has lasted long enough. The busy main thread must call it. */
  startIfDue(): void;
  dismiss(): void;
}

/** Workers that make the same plan as the main thread, and catch up with it from its notes. */
export function createWorkerTeam(job: Job, size: number): WorkerTeam {
  const notes = createTeamNotes();
  const due = performance.now() + PATIENCE_MS;
  const workers: Worker[] = [];
  return {
    team: { notes, member: 0 },
    startIfDue(): void {
      while (workers.length < size && performance.now() >= due) {
        const workerData = { ...job, team: { notes, member: workers.length + 1 } };
        const entry = new URL("./mastermind-strategy-worker.mjs", import.meta.url);
        workers.push(new Worker(entry, { workerData }));
      }
    },
    dismiss(): void {
      for (const worker of workers) void worker.terminate();
    },
  };
}
