import type { GameEntry } from "../../frame/webGame.ts";

export const okey101: GameEntry = {
  table: async () => (await import("./tableGame.tsx")).tableGame,
  runner: async () => (await import("./jobRunner.ts")).runner,
  preferredRules: async (store) => (await import("./preferredRules.ts")).preferredRules(store),
};
