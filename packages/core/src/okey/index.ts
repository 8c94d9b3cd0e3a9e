/**
 * Okey's `Game`, its tiles, and the judging of racks.
 * @module
 */

export { seatAfter, seatBefore } from "./deal.ts";
export { type Okey, okey } from "./game.ts";
export { type Group, meldOf, pairOf } from "./group.ts";
export { BOTS, type Bot, type Move } from "./move.ts";
export { formatTiles, nameOf } from "./notation.ts";
export { checkRack } from "./rack.ts";
export { ANTE, LIMITS, MOST_IDLE_TURNS, makeRules, type Rules, type RulesChoice } from "./rules.ts";
export { type HandResult, SHOW_POINTS, WIN_POINTS, type Win, winOf } from "./score.ts";
export {
  type Arrangement,
  arrange,
  arrangeMelds,
  arrangePairs,
  misfits,
} from "./solver/arrange.ts";
export {
  closestDiscards,
  distanceOf,
  finishingDiscards,
  helpfulTiles,
  isWithin,
  judge,
  type Verdict,
} from "./solver/distance.ts";
export type { LastMove, Setup, State } from "./state.ts";
export {
  COLOUR_NAMES,
  COLOURS,
  type Colour,
  colourOf,
  FALSE_JOKER,
  type Face,
  faceOf,
  NUMBERED,
  numberOf,
  okeyOf,
  RACK_SIZE,
  sortTiles,
  TILES,
  type Tile,
  tileAt,
  tileFor,
  without,
} from "./tile.ts";
export { noteOnTiles, parseTile, parseTiles } from "./typed.ts";
export type { View } from "./view.ts";
