import type { GameTypes } from "@pegbox/core";
import type { HistoryAdapter } from "./frame/historyAdapter.ts";
import { mastermindHistory } from "./games/mastermind/history/historyAdapter.ts";
import { minesweeperHistory } from "./games/minesweeper/history/historyAdapter.ts";
import { raceHistory } from "./games/minesweeper/history/race.ts";
import { okeyHistory } from "./games/okey/history/historyAdapter.ts";

/** Every kind of record that a player may have. */
export const HISTORY_ADAPTERS: readonly HistoryAdapter<GameTypes, unknown>[] = [
  mastermindHistory,
  minesweeperHistory,
  raceHistory,
  okeyHistory,
];
