import { okeyOf, type Tile, without } from "../../okey/tile.ts";
import { sumOf } from "../meld.ts";
import { POINTS } from "../rules.ts";
import { openedWith, type Turn } from "../turn.ts";

/** What the player's own tiles would score if the hand ended with this discard, apart from fines. */
export function scoreAfter(turn: Turn, discard: Tile): number {
  const opened = openedWith(turn);
  if (opened === null) return POINTS.unopened;
  const okey = okeyOf(turn.indicator);
  const factor = opened === "pairs" ? 2 : 1;
  const left = without(turn.rack, discard);
  if (left.length === 0) return factor * (discard === okey ? 2 : 1) * POINTS.win;
  const okeys = left.filter((tile) => tile === okey).length;
  return factor * sumOf(left, turn.indicator) + okeys * POINTS.okeyLeft;
}
