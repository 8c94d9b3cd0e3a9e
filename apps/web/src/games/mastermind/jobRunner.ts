import type { JobRunner } from "@pegbox/play";
import type { MastermindJobs } from "@pegbox/play/games/mastermind";
import { workerRunner } from "../../frame/workers.ts";

export const runner: JobRunner<MastermindJobs> = workerRunner(
  () => new Worker(new URL("./worker.ts", import.meta.url)),
);
