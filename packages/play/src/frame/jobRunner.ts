import { messageOf, type Refusal, RefusalError, refuse } from "@pegbox/core";
import { type Message, sayIfKnown } from "@pegbox/messages";
import { m, t } from "@pegbox/messages/jobs";

/** A job that neither answers nor reports progress for this long is taken to have hung. */
const STALL_MINUTES = 5;
/** The time is counted in ticks, so that a device's sleep or a suspended process is only one. */
const TICK_MS = 10_000;

type Progress = (fraction: number) => void;

/** A game's slow, pure functions. Inputs and results are plain data, so they cross to a worker. */
export type Jobs = Readonly<Record<string, (input: never, onProgress: Progress) => unknown>>;

export interface JobOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: Progress;
}

/** Runs jobs one after another. A job that is cancelled, fails or hangs rejects. */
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
  | { readonly type: "refused"; readonly refusal: Refusal }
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
    if (error instanceof RefusalError) reply({ type: "refused", refusal: error.refusal });
    else reply({ type: "failed", reason: reasonOf(error) });
  }
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error);
}

/** A refusal's own message. Any other error's text is passed on as it is. */
export function messageOfError(error: unknown): Message {
  return messageOf(
    error instanceof RefusalError ? error.refusal : { code: "", reason: reasonOf(error) },
  );
}

/** A worker may have areas of the catalogue that this thread has not. */
function errorFromWorker({ code, reason, message }: Refusal): RefusalError {
  return new RefusalError(refuse(code, message && sayIfKnown(message) ? message : reason).error);
}

interface QueuedJob extends JobOptions {
  readonly request: JobRequest;
  resolve(value: unknown): void;
  reject(error: Error): void;
}

/** A busy worker reads no messages, so cancelling its job ends it, and the next job gets a new one. */
export function createJobRunner<J extends Jobs>(spawn: SpawnWorker): JobRunner<J> {
  const queue: QueuedJob[] = [];
  let worker: ReturnType<SpawnWorker> | undefined;
  let watchdog: ReturnType<typeof setInterval> | undefined;
  let silentMs = 0;

  function startFirst(): void {
    clearInterval(watchdog);
    const [first] = queue;
    if (first === undefined) return;
    silentMs = 0;
    watchdog = setInterval(() => {
      silentMs += TICK_MS;
      if (silentMs < STALL_MINUTES * 60_000) return;
      drop(first, new RefusalError(refuse("stalled", m.stalled({ minutes: STALL_MINUTES })).error));
    }, TICK_MS);
    if (worker === undefined) {
      const spawned = spawn((reply) => {
        if (worker === spawned) receive(reply);
      });
      worker = spawned;
    }
    worker.post(first.request);
  }

  function receive(reply: JobReply): void {
    const first = queue[0];
    silentMs = 0;
    if (first === undefined) endWorker();
    else if (reply.type === "progress") first.onProgress?.(reply.fraction);
    else if (reply.type === "failed") drop(first, new Error(reply.reason));
    else if (reply.type === "refused") drop(first, errorFromWorker(reply.refusal));
    else {
      queue.shift();
      first.resolve(reply.value);
      startFirst();
    }
  }

  function endWorker(): void {
    worker?.terminate();
    worker = undefined;
  }

  function drop(queued: QueuedJob, error = new Error(t.cancelled())): void {
    const place = queue.indexOf(queued);
    if (place === -1) return;
    queue.splice(place, 1);
    queued.reject(error);
    if (place > 0) return;
    endWorker();
    startFirst();
  }

  return {
    run: (job, input, options = {}) =>
      new Promise((resolve, reject) => {
        const { signal } = options;
        signal?.throwIfAborted();
        const cancel = (): void => drop(queued);
        // One signal may serve many jobs, so none leaves its listener behind.
        const ending =
          <Value>(end: (value: Value) => void) =>
          (value: Value): void => {
            signal?.removeEventListener("abort", cancel);
            end(value);
          };
        const ends = { resolve: ending(resolve), reject: ending(reject) };
        const queued = { ...options, request: { job, input }, ...ends } as QueuedJob;
        signal?.addEventListener("abort", cancel);
        if (queue.push(queued) === 1) startFirst();
      }),
    close() {
      for (const queued of queue.toReversed()) drop(queued);
      endWorker();
    },
  };
}

/** Runs jobs on the caller's own thread, for when there is no screen to keep alive. */
export function createInlineRunner<J extends Jobs>(jobs: J): JobRunner<J> {
  return createJobRunner((onReply) => ({
    post: (request) => queueMicrotask(() => serveJob(jobs, request, onReply)),
    terminate() {},
  }));
}
