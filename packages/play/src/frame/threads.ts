import {
  createJobRunner,
  type JobReply,
  type JobRequest,
  type JobRunner,
  type Jobs,
  reasonOf,
  serveJob,
} from "./jobRunner.ts";

/** The shape of both ends of a Node worker thread. */
interface Port<Heard, Said> {
  on(event: "message", listener: (message: Heard) => void): unknown;
  postMessage(message: Said): void;
}

type Thread = Port<JobReply, JobRequest> & {
  on(event: "error", listener: (error: Error) => void): unknown;
  terminate(): unknown;
};

/** Runs jobs in a Node worker thread, which is started for the first of them. */
export function threadRunner<J extends Jobs>(start: () => Thread | Promise<Thread>): JobRunner<J> {
  return createJobRunner((onReply) => {
    const fail = (error: unknown): void => onReply({ type: "failed", reason: reasonOf(error) });
    const started = Promise.resolve().then(start);
    const use = (step: (thread: Thread) => unknown): void => void started.then(step).catch(fail);
    use((thread) => {
      thread.on("message", onReply);
      thread.on("error", fail);
    });
    return {
      post: (request) => use((thread) => thread.postMessage(request)),
      terminate: () => use((thread) => thread.terminate()),
    };
  });
}

/** The thread's side, given its `parentPort`. */
export function serveThread(port: Port<JobRequest, JobReply> | null, jobs: Jobs): void {
  port?.on("message", (request) => serveJob(jobs, request, (reply) => port.postMessage(reply)));
}
