import {
  closestDiscards,
  distanceOf,
  helpfulTiles,
  type Move,
  RACK_SIZE,
  type Tile,
  without,
} from "@pegbox/core/okey";
import type { Position } from "./position.ts";

/** Keeps the rack that the most tiles improve. */
export function hardMove({ rack, indicator, offered, seen }: Position): Move {
  const distance = distanceOf(rack, indicator);
  if (rack.length === RACK_SIZE) {
    const helps = offered !== null && distanceOf([...rack, offered], indicator) < distance;
    return { type: helps ? "take" : "draw" };
  }
  const width = (tile: Tile): number => helpfulTiles(without(rack, tile), indicator, seen).length;
  const tile = closestDiscards(rack, indicator).reduce((a, b) => (width(b) > width(a) ? b : a));
  return { type: distance === 0 ? "finish" : "discard", tile };
}
