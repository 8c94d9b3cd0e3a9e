type Progress = (fraction: number) => void;

/** A game's slow, pure functions. Inputs and results are plain data, so they cross to a worker. */
export type Jobs = Readonly<Record<string, (input: never, onProgress: Progress) => unknown>>;

export interface JobOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: Progress;
}

/** Runs jobs one after another. A cancelled job rejects. */
export interface JobRunner<J extends Jobs> {
  run<Name extends keyof J & string>(
    job: Name,
    input: Parameters<J[Name]>[0],
    options?: JobOptions,
  ): Promise<ReturnType<J[Name]>>;
  /** Cancels every job and lets the worker go. A later job starts a new one. */
  close(): void;
}

export interface JobRequest {
  readonly job: string;
  readonly input: unknown;
}

export type JobReply =
  | { readonly type: "progress"; readonly fraction: number }
  | { readonly type: "done"; readonly value: unknown }
  | { readonly type: "failed"; readonly reason: string };

/** The little that is needed of a worker. If it dies, it reports a "failed" reply. */
export type SpawnWorker = (onReply: (reply: JobReply) => void) => {
  post(request: JobRequest): void;
  terminate(): void;
};

/** The worker's side: does one job and replies. */
export function serveJob(jobs: Jobs, request: JobRequest, reply: (reply: JobReply) => void): void {
  try {
    const job = jobs[request.job];
    if (job === undefined) throw new Error(`There is no job called ${request.job}`);
    const value = job(request.input as never, (fraction) => reply({ type: "progress", fraction }));
    reply({ type: "done", value });
  } catch (error) {
    reply({ type: "failed", reason: reasonOf(error) });
  }
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error);
}

interface Waiting extends JobOptions {
  readonly request: JobRequest;
  resolve(value: unknown): void;
  reject(error: Error): void;
}

/** A busy worker reads no messages, so cancelling its job ends it, and the next job gets a new one. */
export function createJobRunner<J extends Jobs>(spawn: SpawnWorker): JobRunner<J> {
  const queue: Waiting[] = [];
  let worker: ReturnType<SpawnWorker> | undefined;

  function startFirst(): void {
    if (queue[0] === undefined) return;
    if (worker === undefined) {
      const spawned = spawn((reply) => {
        if (worker === spawned) receive(reply);
      });
      worker = spawned;
    }
    worker.post(queue[0].request);
  }

  function receive(reply: JobReply): void {
    const first = queue[0];
    if (first === undefined) dismiss();
    else if (reply.type === "progress") first.onProgress?.(reply.fraction);
    else if (reply.type === "failed") drop(first, reply.reason);
    else {
      queue.shift();
      first.resolve(reply.value);
      startFirst();
    }
  }

  function dismiss(): void {
    worker?.terminate();
    worker = undefined;
  }

  function drop(waiting: Waiting, reason: string): void {
    const place = queue.indexOf(waiting);
    if (place === -1) return;
    queue.splice(place, 1);
    waiting.reject(new Error(reason));
    if (place > 0) return;
    dismiss();
    startFirst();
  }

  return {
    run: (job, input, options = {}) =>
      new Promise((resolve, reject) => {
        const { signal } = options;
        signal?.throwIfAborted();
        const cancel = (): void => drop(waiting, "Cancelled");
        // One signal may serve many jobs, so none leaves its listener behind.
        const ending =
          <Value>(end: (value: Value) => void) =>
          (value: Value): void => {
            signal?.removeEventListener("abort", cancel);
            end(value);
          };
        const ends = { resolve: ending(resolve), reject: ending(reject) };
        const waiting = { ...options, request: { job, input }, ...ends } as Waiting;
        signal?.addEventListener("abort", cancel);
        if (queue.push(waiting) === 1) startFirst();
      }),
    close() {
      for (const waiting of queue.toReversed()) drop(waiting, "Cancelled");
      dismiss();
    },
  };
}

/** Thinks on the caller's own thread, for when there is no screen to keep alive. */
export function createInlineRunner<J extends Jobs>(jobs: J): JobRunner<J> {
  return createJobRunner((onReply) => ({
    post: (request) => queueMicrotask(() => serveJob(jobs, request, onReply)),
    terminate() {},
  }));
}
