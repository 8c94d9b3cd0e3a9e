import { minesweeperHistory } from "./historyAdapter.ts";
import { raceHistory } from "./race.ts";

export const adapters = { minesweeper: minesweeperHistory, "minesweeper-race": raceHistory };

export const loadStatistics = () => import("./statistics.ts");

export const loadFigures = () => import("./figures.ts");
