const REDRAW_MS = 100;
const BAR_CELLS = 24;

export const CLEAR_LINE = "\r\x1b[K";

interface ProgressBar {
  show(fraction: number, describe: () => string): void;
  clear(): void;
}

/** One line on stderr, redrawn in place. */
export function createProgressBar(): ProgressBar {
  let due = 0;
  return {
    show(fraction, describe) {
      const now = performance.now();
      if (now < due) return;
      due = now + REDRAW_MS;
      const bar = "█".repeat(Math.floor(fraction * BAR_CELLS)).padEnd(BAR_CELLS, "░");
      // A line that wrapped could not be redrawn.
      const line = `${bar} ${describe()}`.slice(0, (process.stderr.columns || 80) - 1);
      process.stderr.write(CLEAR_LINE + line);
    },
    clear: () => void process.stderr.write(CLEAR_LINE),
  };
}
