import type { Random } from "@pegbox/core";
import { closestDiscards, distanceOf, isWithin, type Move, type View } from "@pegbox/core/okey";

/** The fixed yardstick that other bots are measured against. */
export function mediumMove({ rack, indicator, offered }: View, random: Random): Move {
  const distance = distanceOf(rack, indicator);
  if (offered !== null) {
    return { type: isWithin([...rack, offered], indicator, distance - 1) ? "take" : "draw" };
  }
  const tile = random.pick(closestDiscards(rack, indicator));
  return { type: distance === 0 ? "finish" : "discard", tile };
}
