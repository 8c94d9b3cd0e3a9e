/**
 * What all games share: the `Game` contract, results, seeded randomness and records.
 * @module
 */

export type { Game, GameTypes, Reader, Seat, Status, Viewer } from "./game.ts";
export { inDigits } from "./numberWords.ts";
export { createRandom, deriveSeed, type Random, sha256Hex } from "./random.ts";
export { readerOf } from "./reader.ts";
export {
  formatRecord,
  type GameRecord,
  helpOf,
  isTouched,
  isWatched,
  type Meta,
  type Player,
  parseRecord,
  RECORD_FORMAT,
  type RecordedMove,
  readRecord,
  recordFormatOf,
  replay,
} from "./record.ts";
export {
  messageOf,
  ok,
  type Refusal,
  RefusalError,
  type Refused,
  type Result,
  refuse,
  unwrap,
} from "./result.ts";
export {
  fold,
  items,
  listed,
  plural,
  printable,
  quote,
  thousands,
  tidy,
  unbracket,
} from "./text.ts";
