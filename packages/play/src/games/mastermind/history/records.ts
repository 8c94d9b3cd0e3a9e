import { mastermindHistory } from "./historyAdapter.ts";

export const adapters = { mastermind: mastermindHistory };

export const loadStatistics = () => import("./statistics.ts");
