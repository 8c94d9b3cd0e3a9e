import { RefusalError } from "@pegbox/core";
import type { JobRunner, Jobs } from "@pegbox/play";

/** Each kind of work has workers of its own, so that none can hold up another. */
const WORKERS = { bots: 2, slowBots: 1, setUps: 1, slowSetUps: 1 };

const BUSY = { code: "busy", reason: "The server is busy making other tables. Try again shortly." };

export interface Booking {
  readonly game: string;
  readonly lane: keyof typeof WORKERS;
  /** Drops the work, whether it is waiting or under way. */
  readonly signal: AbortSignal;
  /** How long to wait for a worker before refusing with "busy". By default, for ever. */
  readonly patienceMs?: number;
  /** Work that someone is watching goes first. */
  isWatched?(): boolean;
}

export interface Pool {
  /** Lends a worker when it is this booking's turn. A worker starts only when it is first needed. */
  run<Value>(booking: Booking, work: (runner: JobRunner<Jobs>) => Promise<Value>): Promise<Value>;
  close(): void;
}

interface Waiter {
  isWatched(): boolean;
  take(runner: JobRunner<Jobs>): void;
}

interface Lane {
  readonly idle: JobRunner<Jobs>[];
  readonly waiting: Set<Waiter>;
}

export function createPool(newRunner: () => JobRunner<Jobs>): Pool {
  const laneOf = (length: number): Lane => ({
    idle: Array.from({ length }, newRunner),
    waiting: new Set(),
  });
  const lanes = Object.fromEntries(
    Object.entries(WORKERS).map(([name, workers]) => [name, laneOf(workers)]),
  ) as Record<Booking["lane"], Lane>;
  const runners = Object.values(lanes).flatMap(({ idle }) => idle);

  return {
    async run(booking, work) {
      const { game, signal } = booking;
      const lane = lanes[booking.lane];
      signal.throwIfAborted();
      const runner = lane.idle.pop() ?? (await waitIn(lane, booking));
      try {
        return await work({
          run: (job, input) => runner.run(`${game}/${job}`, input, { signal }),
          close() {},
        });
      } finally {
        const waiters = [...lane.waiting];
        const next = waiters.find((waiter) => waiter.isWatched()) ?? waiters[0];
        if (next === undefined) lane.idle.push(runner);
        else next.take(runner);
      }
    },
    close() {
      for (const runner of runners) runner.close();
    },
  };
}

// A table has one booking at a time and then joins the back, so tables take turns.
function waitIn(
  { waiting }: Lane,
  { signal, patienceMs, isWatched = () => true }: Booking,
): Promise<JobRunner<Jobs>> {
  return new Promise((resolve, reject) => {
    const waiter: Waiter = {
      isWatched,
      take(runner) {
        stopWaiting();
        resolve(runner);
      },
    };
    const giveUp = (): void => {
      stopWaiting();
      reject(signal.aborted ? signal.reason : new RefusalError(BUSY));
    };
    const timer = patienceMs === undefined ? undefined : setTimeout(giveUp, patienceMs);

    function stopWaiting(): void {
      waiting.delete(waiter);
      clearTimeout(timer);
      signal.removeEventListener("abort", giveUp);
    }

    signal.addEventListener("abort", giveUp);
    waiting.add(waiter);
  });
}
