import type { JobRunner } from "@pegbox/play";
import type { OkeyJobs } from "@pegbox/play/games/okey";
import { workerRunner } from "../../frame/workers.ts";

export const runner: JobRunner<OkeyJobs> = workerRunner(
  () => new Worker(new URL("./worker.ts", import.meta.url)),
);
