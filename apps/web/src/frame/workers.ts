import {
  createThinker,
  type JobReply,
  type JobRequest,
  type Jobs,
  type Thinker,
} from "@pegbox/play";

/** `start` must spell out `new Worker(new URL(…))`, which is how the bundler finds the worker. */
export function workerThinker<J extends Jobs>(start: () => Worker): Thinker<J> {
  return createThinker((onReply) => {
    const worker = start();
    worker.onmessage = (event: MessageEvent<JobReply>) => onReply(event.data);
    worker.onerror = (event) =>
      onReply({ type: "failed", reason: event.message || "its worker did not load" });
    return {
      post: (request: JobRequest) => worker.postMessage(request),
      terminate: () => worker.terminate(),
    };
  });
}
