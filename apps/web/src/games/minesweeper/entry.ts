import { lazy } from "react";
import type { ContestEntry } from "../../frame/webGame.ts";

export const minesweeper: ContestEntry = {
  table: async () => (await import("./tableGame.tsx")).tableGame,
  runner: async () => (await import("./jobRunner.ts")).runner,
  preferredRules: async (store) => (await import("./preferredRules.ts")).preferredRules(store),
  contests: async () => (await import("./contests.ts")).contests,
  ChallengeForm: lazy(async () => ({ default: (await import("./BoardForm.tsx")).BoardForm })),
};
