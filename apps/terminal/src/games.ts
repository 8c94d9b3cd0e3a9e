import type { GameEntry } from "./frame/game.ts";
import { mastermindEntry } from "./games/mastermind/entry.ts";
import { minesweeperEntry } from "./games/minesweeper/entry.ts";
import { okeyEntry } from "./games/okey/entry.ts";

/** In the order of the menu. */
export const GAMES: readonly GameEntry[] = [mastermindEntry, minesweeperEntry, okeyEntry];
