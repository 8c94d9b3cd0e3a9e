import { parentPort, Worker } from "node:worker_threads";
import { createThinker, type JobRequest, type Jobs, serveJob, type Thinker } from "@pegbox/play";

/** Thinks in the worker that tsdown.config.ts builds under this name. It starts with the first job. */
export function createWorkerThinker<J extends Jobs>(entry: string): Thinker<J> {
  return createThinker((onReply) => {
    const worker = new Worker(new URL(`./${entry}.mjs`, import.meta.url))
      .on("message", onReply)
      .on("error", (error) => onReply({ type: "failed", reason: error.message }));
    return {
      post: (request) => worker.postMessage(request),
      terminate: () => void worker.terminate(),
    };
  });
}

/** The whole of a worker's entry. */
export function serveJobs(jobs: Jobs): void {
  parentPort?.on("message", (request: JobRequest) =>
    serveJob(jobs, request, (reply) => parentPort?.postMessage(reply)),
  );
}
