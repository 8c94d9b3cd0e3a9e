import type { Okey } from "@pegbox/core/okey";
import { type OkeyJobs, spellTiles } from "@pegbox/play/games/okey";
import { okeyCommentator } from "@pegbox/play/games/okey/history";
import type { HistoryGame } from "../../frame/historyGame.ts";
import { createWorkerRunner } from "../../frame/workers.ts";

export const historyGame: HistoryGame<Okey, OkeyJobs> = {
  createJobRunner: () => createWorkerRunner("okey-worker"),
  commentator: okeyCommentator,
  speakWords: spellTiles,
  loadReplayView: () => import("./screen/History.tsx"),
};
