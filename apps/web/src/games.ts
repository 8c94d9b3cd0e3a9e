import type { WebGames } from "./frame/webGame.ts";
import { mastermind } from "./games/mastermind/entry.ts";
import { minesweeper } from "./games/minesweeper/entry.ts";
import { okey } from "./games/okey/entry.ts";
import { okey101 } from "./games/okey101/entry.ts";

/** The site's one list of games. Only routes import it, and they hand it to the features. */
export const GAMES = { mastermind, minesweeper, okey, okey101 } satisfies WebGames;
