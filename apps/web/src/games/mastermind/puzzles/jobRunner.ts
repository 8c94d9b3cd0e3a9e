import type { JobRunner } from "@pegbox/play";
import type { PuzzleJobs } from "@pegbox/play/games/mastermind/puzzles/jobs";
import { workerRunner } from "../../../frame/workers.ts";

export const runner: JobRunner<PuzzleJobs> = workerRunner(
  () => new Worker(new URL("./worker.ts", import.meta.url)),
);
