import { lazy } from "react";
import type { PuzzleEntry } from "../../frame/webGame.ts";

export const minesweeper: PuzzleEntry = {
  table: async () => (await import("./tableGame.tsx")).tableGame,
  runner: async () => (await import("./jobRunner.ts")).runner,
  preferredRules: async (store) => (await import("./preferredRules.ts")).preferredRules(store),
  puzzles: async () => (await import("./puzzles.ts")).puzzles,
  ChallengeForm: lazy(async () => ({ default: (await import("./BoardForm.tsx")).BoardForm })),
};
