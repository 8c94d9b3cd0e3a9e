import type { Okey } from "@pegbox/core/okey";
import { type OkeyJobs, spellTiles, writtenTiles } from "@pegbox/play/games/okey";
import { okeyCommentator } from "@pegbox/play/games/okey/history";
import type { HistoryGame } from "../../frame/historyGame.ts";
import { createWorkerRunner } from "../../frame/workers.ts";

export const historyGame: HistoryGame<Okey, OkeyJobs> = {
  createJobRunner: () => createWorkerRunner("okey-worker"),
  commentator: okeyCommentator,
  speakWords: spellTiles,
  writeWords: writtenTiles,
  loadReplayView: () => import("./screen/History.tsx"),
};
