import type { Random } from "@pegbox/core";
import { faceOf, okeyOf, type Tile, without } from "@pegbox/core/okey";
import {
  beginTurn,
  type Move,
  moveOf,
  openedWith,
  type Turn,
  type View,
} from "@pegbox/core/okey101";
import { arrange, bestTurn, numberAt } from "@pegbox/core/okey101/solver";
import { safeDiscards } from "./discards.ts";
import { couldMeld } from "./reading.ts";

/** One more pair than this is an opening. */
const PAIRS_SHORT = 1;

/** More than any count of neighbours. */
const IN_A_GROUP = 100;

/**
 * The fixed yardstick that other bots are measured against. It opens as soon as it can, takes any
 * discard that it can use, lays down all that it can, and discards its least useful tile.
 */
export function mediumMove(view: View, random: Random): Move {
  const takes = view.step === "draw";
  const begun = beginTurn(view, takes);
  const best = bestTurn(begun);
  if (takes && best === null) return { type: "draw" };
  const turn = best?.turn ?? begun;
  return moveOf(turn, leastUseful(turn, random));
}

/**
 * A tile is useful if it is in a group, and otherwise for each tile that could join it in one. Of
 * equals, the lowest goes while points are wanted for an opening, and after that the highest.
 */
function leastUseful(turn: Turn, random: Random): Tile {
  const { rack, indicator, needed } = turn;
  const okey = okeyOf(indicator);
  const opened = openedWith(turn);
  const pairs = opened ? null : arrange(rack, indicator, "pairs");
  const groups = [
    opened ? null : arrange(rack, indicator, "melds"),
    pairs && pairs.value >= needed.pairs - PAIRS_SHORT ? pairs : null,
  ];

  function usefulness(tile: Tile): number {
    const face = faceOf(tile, okey);
    const others = new Set(without(rack, tile, okey, okey).map((other) => faceOf(other, okey)));
    const neighbours = [...others].filter((other) =>
      other === face ? !opened : opened !== "pairs" && couldMeld(face, other),
    );
    const grouped = groups.filter((found) => found && !found.loose.includes(tile));
    const height = numberAt(face) / 14;
    return IN_A_GROUP * grouped.length + neighbours.length + (opened ? -height : height);
  }

  const rated = safeDiscards(turn).map((tile) => ({ tile, use: usefulness(tile) }));
  const least = Math.min(...rated.map(({ use }) => use));
  return random.pick(rated.filter(({ use }) => use === least)).tile;
}
