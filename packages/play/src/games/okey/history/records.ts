import { okeyHistory } from "./historyAdapter.ts";

export const adapters = { okey: okeyHistory };

export const loadStatistics = () => import("./statistics.ts");
