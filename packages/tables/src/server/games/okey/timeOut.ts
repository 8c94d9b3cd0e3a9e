import { finishingDiscards, type Move, type View } from "@pegbox/core/okey";

/** Draws a tile and throws it away. It never takes or shows, and finishes only where it must. */
export function timeOut({ step, rack, indicator, okey, mustFinish }: View): Move {
  if (step === "draw") return { type: "draw" };
  const tiles = mustFinish ? finishingDiscards(rack, indicator) : rack;
  // The newest tile is last. An okey would double a finish, or be a gift to the next player.
  const tile = tiles.findLast((each) => each !== okey) ?? okey;
  return { type: mustFinish ? "finish" : "discard", tile };
}
