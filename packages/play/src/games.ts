import type { GameHistories } from "./frame/history/gameHistory.ts";

/** Every game, for an app to hand to the features. Each is loaded when it is first needed. */
export const GAMES: GameHistories = {
  mastermind: () => import("./games/mastermind/history/records.ts"),
  minesweeper: () => import("./games/minesweeper/history/records.ts"),
  okey: () => import("./games/okey/history/records.ts"),
  okey101: () => import("./games/okey101/history/records.ts"),
};
