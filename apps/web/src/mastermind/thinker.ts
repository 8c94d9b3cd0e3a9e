import type { Thinker } from "@pegbox/play";
import type { MastermindJobs } from "@pegbox/play/mastermind";
import { workerThinker } from "../frame/workers.ts";

export const thinker: Thinker<MastermindJobs> = workerThinker(
  () => new Worker(new URL("./worker.ts", import.meta.url)),
);
