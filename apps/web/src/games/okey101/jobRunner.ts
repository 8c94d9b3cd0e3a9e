import type { JobRunner } from "@pegbox/play";
import type { Okey101Jobs } from "@pegbox/play/games/okey101";
import { workerRunner } from "../../frame/workers.ts";

export const runner: JobRunner<Okey101Jobs> = workerRunner(
  () => new Worker(new URL("./worker.ts", import.meta.url)),
);
