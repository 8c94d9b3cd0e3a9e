import { setImmediate as nextTurn } from "node:timers/promises";
import { getEnvironmentData, parentPort, setEnvironmentData, Worker } from "node:worker_threads";
import { type Language, language } from "@pegbox/messages";
import { type JobRunner, type Jobs, serveThread, threadRunner } from "@pegbox/play";
import { speak } from "./language.ts";

/** Runs jobs in the worker that tsdown.config.ts builds under this name. It starts with the first job. */
export function createWorkerRunner<J extends Jobs>(entry: string): JobRunner<J> {
  return threadRunner(async () => {
    // A turn later, so that the frame which asked for the job is drawn first.
    await nextTurn();
    setEnvironmentData("language", language());
    return new Worker(new URL(`./${entry}.mjs`, import.meta.url));
  });
}

/** The whole of a worker's entry. */
export function serveJobs(jobs: Jobs): void {
  const spoken = (getEnvironmentData("language") ?? "en") as Language;
  void speak(spoken).then(() => serveThread(parentPort, jobs));
}
