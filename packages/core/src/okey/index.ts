export * from "./game.ts";
export * from "./group.ts";
export { seatAfter, seatBefore } from "./hand.ts";
export * from "./move.ts";
export * from "./notation.ts";
export * from "./rack.ts";
export * from "./rules.ts";
export { type HandResult, SHOW_POINTS, WIN_POINTS, type Win, winOf } from "./score.ts";
export * from "./solver/arrange.ts";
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
export * from "./tile.ts";
export type { View } from "./view.ts";
