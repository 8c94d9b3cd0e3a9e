import type { JobRunner } from "@pegbox/play";
import type { MinesweeperJobs } from "@pegbox/play/games/minesweeper";
import { workerRunner } from "../../frame/workers.ts";

export const runner: JobRunner<MinesweeperJobs> = workerRunner(
  () => new Worker(new URL("./worker.ts", import.meta.url)),
);
