/**
 * The odds of a Minesweeper position, and boards that need no guess.
 * @module
 */

export type { Budget } from "./budget.ts";
export { CENSUS_WORK, type Census, type Count, prove, recount, takeCensus } from "./census.ts";
export { weighAlone } from "./combine.ts";
export { generate } from "./generate.ts";
export { noLayout, type Odds, odds, sheetOf } from "./odds.ts";
export { findPairs, type Pair } from "./pairs.ts";
export { countPiece, linkedClues, type Piece } from "./piece.ts";
export { MINED, SAFE, Sheet, UNKNOWN, WALL } from "./sheet.ts";
export { sweep, under } from "./sweep.ts";
