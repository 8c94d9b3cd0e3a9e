/**
 * Mastermind's `Game`, its rules, scoring and notation.
 * @module
 */

export {
  allCodes,
  type Code,
  type Colour,
  codeCount,
  colourMessage,
  colourName,
  describeRepeat,
  palette,
  parseColour,
  randomCode,
  repeatedColour,
  repeatMessage,
} from "./code.ts";
export {
  type Contradiction,
  contradictionMessage,
  describeContradiction,
  findContradiction,
} from "./contradiction.ts";
export { type Feedback, formatFeedback, sameFeedback, score } from "./feedback.ts";
export { type Mastermind, mastermind } from "./game.ts";
export { type Bot, type Move, SETTERS, type Setter, STRATEGIES, type Strategy } from "./move.ts";
export type { Correction, Outcome, Phase } from "./round.ts";
export { fits, fitsRow, formatRow, isWinning, type Row, scoreRow } from "./row.ts";
export {
  type Board,
  LIMITS,
  makeRules,
  PRESET_NAMES,
  PRESETS,
  type PresetName,
  presetOf,
  type Rules,
  type RulesChoice,
  sameBoard,
} from "./rules.ts";
export type { Setup, State } from "./state.ts";
export { parseCode } from "./typed/code.ts";
export { noteOnFeedback, parseFeedback } from "./typed/feedback.ts";
export { parseRow, parseRows, type RowsReading } from "./typed/row.ts";
export { fingerprintOf, type RoundView, type View } from "./view.ts";
