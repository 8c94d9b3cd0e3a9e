import type { Games } from "./frame/game.ts";
import type { Feature } from "./frame/plugins.ts";
import { puzzlesFeature } from "./games/mastermind/puzzles/feature.ts";
import { exportFeature } from "./games/minesweeper/files/feature.ts";
import { practiceFeature } from "./games/minesweeper/practiceFeature.ts";
import { reviewFeature } from "./games/minesweeper/review/feature.ts";

export { GAMES as HISTORIES } from "@pegbox/play/games";

export const GAMES = {
  mastermind: () => import("./games/mastermind/entry.ts"),
  minesweeper: () => import("./games/minesweeper/entry.ts"),
  okey: () => import("./games/okey/entry.ts"),
  okey101: () => import("./games/okey101/entry.ts"),
} satisfies Games;

/** What a game adds to the program that is no match. */
export const GAME_FEATURES: readonly Feature[] = [
  puzzlesFeature,
  reviewFeature,
  exportFeature,
  practiceFeature,
];
