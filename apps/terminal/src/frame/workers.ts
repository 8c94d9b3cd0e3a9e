import { setImmediate as nextTurn } from "node:timers/promises";
import { parentPort, Worker } from "node:worker_threads";
import { createJobRunner, type JobRunner, type Jobs, serveThread } from "@pegbox/play";

/** Thinks in the worker that tsdown.config.ts builds under this name. It starts with the first job. */
export function createWorkerRunner<J extends Jobs>(entry: string): JobRunner<J> {
  return createJobRunner((onReply) => {
    // A turn later, so that the frame which asked for the job is drawn first.
    const started = nextTurn().then(() =>
      new Worker(new URL(`./${entry}.mjs`, import.meta.url))
        .on("message", onReply)
        .on("error", (error) => onReply({ type: "failed", reason: error.message })),
    );
    return {
      post: (request) => void started.then((worker) => worker.postMessage(request)),
      terminate: () => void started.then((worker) => worker.terminate()),
    };
  });
}

/** The whole of a worker's entry. */
export function serveJobs(jobs: Jobs): void {
  serveThread(parentPort, jobs);
}
