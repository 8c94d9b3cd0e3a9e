import { setImmediate as nextTurn } from "node:timers/promises";
import { parentPort, Worker } from "node:worker_threads";
import { type JobRunner, type Jobs, serveThread, threadRunner } from "@pegbox/play";

/** Runs jobs in the worker that tsdown.config.ts builds under this name. It starts with the first job. */
export function createWorkerRunner<J extends Jobs>(entry: string): JobRunner<J> {
  return threadRunner(async () => {
    // A turn later, so that the frame which asked for the job is drawn first.
    await nextTurn();
    return new Worker(new URL(`./${entry}.mjs`, import.meta.url));
  });
}

/** The whole of a worker's entry. */
export function serveJobs(jobs: Jobs): void {
  serveThread(parentPort, jobs);
}
