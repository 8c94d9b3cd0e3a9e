/**
 * Minesweeper's autoplayer and hints.
 * @module
 */

export { nextMoves } from "./autoplayer.ts";
export { type Hindsight, hindsight } from "./hindsight.ts";
export { type Hint, hint } from "./hint.ts";
export type { Effort } from "./solver/effort.ts";
export { playGames, type Tally, type WinRate, winRate, winsOn } from "./trial.ts";
export { percent } from "./words.ts";
