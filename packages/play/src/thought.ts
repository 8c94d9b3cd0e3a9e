import { reasonOf, type ThinkOptions } from "./thinker.ts";

/** A job as a screen shows it. */
export type Thought<Value> =
  | { readonly state: "thinking"; readonly progress: number }
  | { readonly state: "done"; readonly value: Value }
  | { readonly state: "failed"; readonly reason: string };

/** A place for one job at a time: starting another, or clearing it, cancels the one before. */
export interface Ponderer<Value> {
  start(work: (options: ThinkOptions) => Promise<Value>): void;
  clear(): void;
}

export function createPonderer<Value>(
  show: (thought: Thought<Value> | null) => void,
): Ponderer<Value> {
  let running: AbortController | undefined;
  return {
    start(work) {
      running?.abort();
      running = new AbortController();
      const { signal } = running;
      const report = (thought: Thought<Value>): void => {
        if (!signal.aborted) show(thought);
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
