import type { Okey } from "@pegbox/core/okey";
import type { OkeyJobs } from "@pegbox/play/okey";
import { openOkeyReplay } from "@pegbox/play/okey/journal";
import { createWorkerThinker } from "../frame/workers.ts";
import type { JournalGame } from "../journal/journalGame.ts";

export const journalGame: JournalGame<Okey, OkeyJobs> = {
  createThinker: () => createWorkerThinker("okey-worker"),
  openReplay: openOkeyReplay,
  loadStills: () => import("./screen/Journal.tsx"),
};
