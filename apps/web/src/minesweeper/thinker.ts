import type { Thinker } from "@pegbox/play";
import type { MinesweeperJobs } from "@pegbox/play/minesweeper";
import { workerThinker } from "../frame/workers.ts";

export const thinker: Thinker<MinesweeperJobs> = workerThinker(
  () => new Worker(new URL("./worker.ts", import.meta.url)),
);
