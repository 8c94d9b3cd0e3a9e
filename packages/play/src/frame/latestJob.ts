import { type JobOptions, reasonOf } from "./jobRunner.ts";

/** A job as a screen shows it. */
export type JobState<Value> =
  | { readonly state: "thinking"; readonly progress: number }
  | { readonly state: "done"; readonly value: Value }
  | { readonly state: "failed"; readonly reason: string };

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
        (error: unknown) => report({ state: "failed", reason: reasonOf(error) }),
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
