import type { Okey101 } from "@pegbox/core/okey101";
import { spellTiles, writtenTiles } from "@pegbox/play/games/okey/spelling";
import type { Okey101Jobs } from "@pegbox/play/games/okey101";
import { okey101Commentator } from "@pegbox/play/games/okey101/history";
import type { HistoryGame } from "../../frame/historyGame.ts";
import { createWorkerRunner } from "../../frame/workers.ts";

export const historyGame: HistoryGame<Okey101, Okey101Jobs> = {
  createJobRunner: () => createWorkerRunner("okey101-worker"),
  commentator: okey101Commentator,
  speakWords: spellTiles,
  writeWords: writtenTiles,
  loadReplayView: () => import("./screen/History.tsx"),
};
