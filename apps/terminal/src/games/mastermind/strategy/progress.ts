import type { Strategy } from "@pegbox/core/mastermind";
import { t } from "@pegbox/messages/mastermind-output";

/** A run that is over sooner than this shows nothing. */
const PATIENCE_MS = 300;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\x1b[K";

export interface Progress {
  /** `total` is that of the best plan so far, where Ctrl-C would print one. */
  show(fraction: number, total?: number): void;
  clear(): void;
}

/** One line on stderr, redrawn in place. */
export function startProgress(strategy: Strategy | "equilibrium"): Progress {
  const start = performance.now();
  let due = start + PATIENCE_MS;
  let shown = false;
  return {
    show(fraction: number, total?: number): void {
      const now = performance.now();
      if (now < due) return;
      due = now + REDRAW_MS;
      shown = true;
      const seconds = Math.round((now - start) / 1000);
      const facts = { strategy, percent: Math.floor(100 * fraction), seconds };
      const line = total === undefined ? t.progress(facts) : t.progressSoFar({ ...facts, total });
      // A line that wrapped could not be redrawn.
      process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
    },
    clear(): void {
      if (shown) process.stderr.write(CLEAR_LINE);
    },
  };
}
