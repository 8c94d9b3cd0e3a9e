import type { GameEntry } from "./frame/game.ts";
import { mastermindEntry } from "./mastermind/entry.ts";
import { minesweeperEntry } from "./minesweeper/entry.ts";
import { okeyEntry } from "./okey/entry.ts";

/** In the order of the menu. */
export const GAMES: readonly GameEntry[] = [mastermindEntry, minesweeperEntry, okeyEntry];
