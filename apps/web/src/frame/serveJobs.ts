import { type JobRequest, type Jobs, serveJob } from "@pegbox/play";

/** Makes this worker answer a job runner's requests. */
export function serveJobs(jobs: Jobs): void {
  self.onmessage = (event: MessageEvent<JobRequest>) =>
    serveJob(jobs, event.data, (reply) => self.postMessage(reply));
}
