/**
 * The `Game` in which several players race on one Minesweeper board.
 * @module
 */

export { type MinesweeperRace, minesweeperRace } from "./game.ts";
export { boardRules, RACERS, type RaceRules, readRaceRules } from "./rules.ts";
export type { RaceState, Standing } from "./state.ts";
export type { Progress, RaceView } from "./view.ts";
