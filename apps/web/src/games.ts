import type { WebGames } from "./frame/webGame.ts";
import { mastermind } from "./games/mastermind/entry.ts";
import { minesweeper } from "./games/minesweeper/entry.ts";
import { okey } from "./games/okey/entry.ts";

/** The site's one list of games. Only routes import it, and they hand it to the features. */
export const GAMES = { mastermind, minesweeper, okey } satisfies WebGames;
