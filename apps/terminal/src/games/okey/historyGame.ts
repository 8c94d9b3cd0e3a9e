import type { Okey } from "@pegbox/core/okey";
import type { OkeyJobs } from "@pegbox/play/games/okey";
import { openOkeyReplay } from "@pegbox/play/games/okey/history";
import type { HistoryGame } from "../../features/history/historyGame.ts";
import { createWorkerRunner } from "../../frame/workers.ts";

export const historyGame: HistoryGame<Okey, OkeyJobs> = {
  createJobRunner: () => createWorkerRunner("okey-worker"),
  openReplay: openOkeyReplay,
  loadReplayView: () => import("./screen/History.tsx"),
};
