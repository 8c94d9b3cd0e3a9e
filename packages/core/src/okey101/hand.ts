import { type Deal, dealTiles, lastDiscard, rackOf } from "../okey/deal.ts";
import type { Tile } from "../okey/tile.ts";
import type { TableMeld } from "./meld.ts";
import type { Opening } from "./opening.ts";
import { PLAYERS, RACK_SIZE } from "./rules.ts";

/** A discard that cost 101: an okey, or a tile that could be added to a meld. */
export interface Fine {
  readonly tile: Tile;
  readonly reason: "okey" | "fits";
}

/** One deal, as far as it has been played. */
export interface Hand extends Deal {
  readonly melds: readonly TableMeld[];
  readonly openings: readonly (Opening | null)[];
  readonly fines: readonly (readonly Fine[])[];
}

export function deal(seed: string, index: number): Hand {
  const dealt = dealTiles({ players: PLAYERS, rackSize: RACK_SIZE }, seed, index);
  const { racks } = dealt;
  return { ...dealt, melds: [], openings: racks.map(() => null), fines: racks.map(() => []) };
}

/** Whoever starts the hand has a 22nd tile in place of a draw. */
export function stepOf(hand: Hand): "draw" | "discard" {
  return hand.drawn !== null || rackOf(hand).length > RACK_SIZE ? "discard" : "draw";
}

export function offeredIn(hand: Hand): Tile | null {
  return stepOf(hand) === "draw" ? lastDiscard(hand) : null;
}
