import type { Games } from "./frame/game.ts";

export { GAMES as HISTORIES } from "@pegbox/play/games";

export const GAMES = {
  mastermind: () => import("./games/mastermind/entry.ts"),
  minesweeper: () => import("./games/minesweeper/entry.ts"),
  okey: () => import("./games/okey/entry.ts"),
} satisfies Games;
