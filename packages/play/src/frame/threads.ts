import {
  createJobRunner,
  type JobReply,
  type JobRequest,
  type JobRunner,
  type Jobs,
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

export function threadRunner<J extends Jobs>(start: () => Thread): JobRunner<J> {
  return createJobRunner((onReply) => {
    const thread = start();
    thread.on("message", onReply);
    thread.on("error", (error) => onReply({ type: "failed", reason: error.message }));
    return {
      post: (request) => thread.postMessage(request),
      terminate: () => void thread.terminate(),
    };
  });
}

/** The thread's side, given its `parentPort`. */
export function serveThread(port: Port<JobRequest, JobReply> | null, jobs: Jobs): void {
  port?.on("message", (request) => serveJob(jobs, request, (reply) => port.postMessage(reply)));
}
