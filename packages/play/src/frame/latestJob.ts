import type { Message } from "@pegbox/messages";
import { type JobOptions, messageOfError, reasonOf } from "./jobRunner.ts";

/** A job as a screen shows it. */
export type JobState<Value> =
  | { readonly state: "thinking"; readonly progress: number }
  | { readonly state: "done"; readonly value: Value }
  | { readonly state: "failed"; readonly reason: string; readonly message?: Message };

export function failedJob(error: unknown): JobState<never> {
  return { state: "failed", reason: reasonOf(error), message: messageOfError(error) };
}

/** A place for one job at a time: starting another, or clearing it, cancels the one before. */
export interface LatestJob<Value> {
  start(work: (options: JobOptions) => Promise<Value>): void;
  clear(): void;
}

export function createLatestJob<Value>(
  show: (jobState: JobState<Value> | null) => void,
): LatestJob<Value> {
  let running: AbortController | undefined;
  return {
    start(work) {
      running?.abort();
      running = new AbortController();
      const { signal } = running;
      const report = (jobState: JobState<Value>): void => {
        if (!signal.aborted) show(jobState);
      };
      report({ state: "thinking", progress: 0 });
      work({ signal, onProgress: (progress) => report({ state: "thinking", progress }) }).then(
        (value) => report({ state: "done", value }),
        (error: unknown) => report(failedJob(error)),
      );
    },
    clear() {
      if (running === undefined) return;
      running.abort();
      running = undefined;
      show(null);
    },
  };
}
