import { m } from "@pegbox/messages/bot-programs";
import { reject } from "../exit.ts";
import type { GlobalFlags } from "../flags.ts";
import { answersByEar } from "../screenReader.ts";
import { createProgressBar } from "./progressBar.ts";

const MOST_THREADS = 64;

/** Plays games one after another, beside the other threads. */
export interface SeriesThread {
  /** Plays the games numbered `from` up to `to`. */
  play(from: number, to: number): unknown;
  close?(): unknown;
}

interface Series {
  readonly games: number;
  /** The most games that a thread takes at a time. */
  readonly batch: number;
  readonly threads?: number | undefined;
  openThread(): SeriesThread;
  /** The words beside the progress bar. */
  describe(done: number): string;
}

/** A flag's value, which must be from 1 to `most`. */
export function within(flag: string, value: number, most: number): number {
  return value >= 1 && value <= most ? value : reject(m.outOfRange({ flag, most, value }));
}

/** Shares out numbered games among threads, and shows how far they have got. */
export async function runSeries(series: Series, flags: GlobalFlags): Promise<void> {
  const { games } = series;
  const count = Math.min(games, within("--threads", series.threads ?? 1, MOST_THREADS));
  const batch = Math.ceil(Math.min(series.batch, games / count));
  const bar =
    process.stderr.isTTY && !flags.plain && !(await answersByEar(flags))
      ? createProgressBar()
      : null;
  let next = 0;
  let done = 0;

  async function work(thread: SeriesThread): Promise<void> {
    while (next < games) {
      const from = next;
      const to = Math.min(games, from + batch);
      next = to;
      bar?.show(done / games, () => series.describe(done));
      await thread.play(from, to);
      done += to - from;
    }
  }

  const threads = Array.from({ length: count }, series.openThread);
  try {
    await Promise.all(threads.map(work));
  } finally {
    next = games;
    await Promise.all(threads.map((thread) => thread.close?.()));
    bar?.clear();
  }
}
