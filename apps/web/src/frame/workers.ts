import { t } from "@pegbox/messages/jobs";
import {
  createJobRunner,
  type JobReply,
  type JobRequest,
  type JobRunner,
  type Jobs,
} from "@pegbox/play";

/** `start` must spell out `new Worker(new URL(…))`, which is how the bundler finds the worker. */
export function workerRunner<J extends Jobs>(start: () => Worker): JobRunner<J> {
  return createJobRunner((onReply) => {
    const worker = start();
    worker.onmessage = (event: MessageEvent<JobReply>) => onReply(event.data);
    worker.onerror = (event) => onReply({ type: "failed", reason: event.message || t.notLoaded() });
    return {
      post: (request: JobRequest) => worker.postMessage(request),
      terminate: () => worker.terminate(),
    };
  });
}
