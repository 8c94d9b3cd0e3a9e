import { okey101History } from "./historyAdapter.ts";

export const adapters = { okey101: okey101History };

export const loadStatistics = () => import("./statistics.ts");
