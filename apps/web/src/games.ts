import type { WebGames } from "./frame/webGame.ts";
import { mastermind } from "./games/mastermind/entry.ts";
import { minesweeper } from "./games/minesweeper/entry.ts";
import { okey } from "./games/okey/entry.ts";

/** The site's one list of games. Only routes import it, and they hand it to the features. */
export const GAMES = {
  mastermind: { entry: mastermind, box: () => import("./games/mastermind/box.tsx") },
  minesweeper: { entry: minesweeper, box: () => import("./games/minesweeper/box.tsx") },
  okey: { entry: okey, box: () => import("./games/okey/box.tsx") },
} satisfies WebGames;
