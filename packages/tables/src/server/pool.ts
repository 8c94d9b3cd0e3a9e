import { RefusalError, refuse } from "@pegbox/core";
import { m } from "@pegbox/messages/tables-refusals";
import type { JobRunner, Jobs } from "@pegbox/play";

/** Each kind of work has workers of its own, so that none can hold up another. */
const WORKERS = { bots: 2, slowBots: 1, setUps: 1, slowSetUps: 1 };

const BUSY = refuse("busy", m.busy()).error;

export interface PoolRequest {
  readonly game: string;
  readonly lane: keyof typeof WORKERS;
  /** Drops the work, whether it is waiting or under way. */
  readonly signal: AbortSignal;
  /** How long to wait for a worker before refusing with "busy". By default, for ever. */
  readonly timeoutMs?: number;
  /** Work that someone is watching goes first. */
  isWatched?(): boolean;
}

export interface Pool {
  /** Lends a worker when it is this request's turn. A worker starts only when it is first needed. */
  run<Value>(
    request: PoolRequest,
    work: (runner: JobRunner<Jobs>) => Promise<Value>,
  ): Promise<Value>;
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
  ) as Record<PoolRequest["lane"], Lane>;
  const runners = Object.values(lanes).flatMap(({ idle }) => idle);

  return {
    async run(request, work) {
      const { game, signal } = request;
      const lane = lanes[request.lane];
      signal.throwIfAborted();
      const runner = lane.idle.pop() ?? (await waitIn(lane, request));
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

// A table has one request at a time and then joins the back, so tables take turns.
function waitIn(
  { waiting }: Lane,
  { signal, timeoutMs, isWatched = () => true }: PoolRequest,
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
    const timer = timeoutMs === undefined ? undefined : setTimeout(giveUp, timeoutMs);

    function stopWaiting(): void {
      waiting.delete(waiter);
      clearTimeout(timer);
      signal.removeEventListener("abort", giveUp);
    }

    signal.addEventListener("abort", giveUp);
    waiting.add(waiter);
  });
}
