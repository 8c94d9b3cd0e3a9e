/**
 * Minesweeper's `Game`, its rules, positions, layouts and files.
 * @module
 */

export {
  type Cell,
  cellAt,
  checkCell,
  eachNeighbour,
  formatCell,
  indexOf,
  neighboursOf,
  onBoard,
  parseCell,
  sameCell,
} from "./cell.ts";
export { type Ending, EXPLODED, type Outcome, type ThreeBV, WRONG_FLAG } from "./ending.ts";
export {
  type Field,
  type LastMove,
  LONGEST_WAVE,
  newField,
  playField,
  type Setup,
} from "./field.ts";
export { type Minesweeper, minesweeper } from "./game.ts";
export { BURIED_MINE, type Ground, groundOf, seededGround } from "./ground.ts";
export { boardOf, formatLayout, type Layout, MINE, parseLayout, rulesFor } from "./layout.ts";
export { formatMbf, LONGEST_MBF, parseMbf } from "./mbf.ts";
export {
  type Bot,
  CELL_MOVES,
  type CellMoveType,
  type Judgement,
  type Move,
  type Ruling,
} from "./move.ts";
export {
  FLAG,
  formatPosition,
  HIDDEN,
  isHidden,
  makePosition,
  type Position,
  QUESTION,
} from "./position.ts";
export { type Rows, sizeOf } from "./rows.ts";
export {
  type Board,
  FIRST_CLICKS,
  type FirstClick,
  LEVEL_NAMES,
  LEVELS,
  type LevelName,
  levelOf,
  makeRules,
  type Rules,
  type RulesChoice,
  SIDES,
  type Size,
  sameBoard,
} from "./rules.ts";
export { parseTypedLayout } from "./typed/layout.ts";
export { type PositionReading, parsePosition, parseTypedPosition } from "./typed/position.ts";
export { readPosition, readTypedPosition } from "./typed/request.ts";
export { positionOf, type View, viewField } from "./view.ts";
