import type { Thinker } from "@pegbox/play";
import type { OkeyJobs } from "@pegbox/play/okey";
import { workerThinker } from "../frame/workers.ts";

export const thinker: Thinker<OkeyJobs> = workerThinker(
  () => new Worker(new URL("./worker.ts", import.meta.url)),
);
