import { RefusalError } from "@pegbox/core";
import type { Jobs, Thinker } from "@pegbox/play";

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
  run<Value>(booking: Booking, work: (thinker: Thinker<Jobs>) => Promise<Value>): Promise<Value>;
  close(): void;
}

interface Waiter {
  isWatched(): boolean;
  take(thinker: Thinker<Jobs>): void;
}

interface Lane {
  readonly idle: Thinker<Jobs>[];
  readonly waiting: Set<Waiter>;
}

export function createPool(newThinker: () => Thinker<Jobs>): Pool {
  const laneOf = (length: number): Lane => ({
    idle: Array.from({ length }, newThinker),
    waiting: new Set(),
  });
  const lanes = Object.fromEntries(
    Object.entries(WORKERS).map(([name, workers]) => [name, laneOf(workers)]),
  ) as Record<Booking["lane"], Lane>;
  const thinkers = Object.values(lanes).flatMap(({ idle }) => idle);

  return {
    async run(booking, work) {
      const { game, signal } = booking;
      const lane = lanes[booking.lane];
      signal.throwIfAborted();
      const thinker = lane.idle.pop() ?? (await waitIn(lane, booking));
      try {
        return await work({
          run: (job, input) => thinker.run(`${game}/${job}`, input, { signal }),
          close() {},
        });
      } finally {
        const waiters = [...lane.waiting];
        const next = waiters.find((waiter) => waiter.isWatched()) ?? waiters[0];
        if (next === undefined) lane.idle.push(thinker);
        else next.take(thinker);
      }
    },
    close() {
      for (const thinker of thinkers) thinker.close();
    },
  };
}

// A table has one booking at a time and then joins the back, so tables take turns.
function waitIn(
  { waiting }: Lane,
  { signal, patienceMs, isWatched = () => true }: Booking,
): Promise<Thinker<Jobs>> {
  return new Promise((resolve, reject) => {
    const waiter: Waiter = {
      isWatched,
      take(thinker) {
        stopWaiting();
        resolve(thinker);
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
