import type { Seat } from "../game.ts";
import { type Deal, dealTiles, lastDiscard, rackOf } from "./deal.ts";
import { distanceOf } from "./solver/distance.ts";
import { RACK_SIZE, type Tile } from "./tile.ts";

/** One deal, as far as it has been played. */
export interface Hand extends Deal {
  readonly turnsPlayed: number;
  /** The latest turns in a row that took the discard. */
  readonly idleTurns: number;
  readonly shownBy: Seat | null;
}

export function deal(players: number, seed: string, index: number): Hand {
  const dealt = dealTiles({ players, rackSize: RACK_SIZE }, seed, index);
  return { ...dealt, turnsPlayed: 0, idleTurns: 0, shownBy: null };
}

export function stepOf(hand: Hand): "draw" | "discard" {
  return rackOf(hand).length > RACK_SIZE ? "discard" : "draw";
}

export function offeredIn(hand: Hand): Tile | null {
  return stepOf(hand) === "draw" ? lastDiscard(hand) : null;
}

export function mayTake(hand: Hand): boolean {
  const offered = offeredIn(hand);
  if (offered === null) return false;
  return hand.stock.length > 0 || distanceOf([...rackOf(hand), offered], hand.indicator) === 0;
}

/** Whether the player to move took the discard with the stock empty. */
export function mustFinish(hand: Hand): boolean {
  return hand.stock.length === 0 && hand.idleTurns > 0 && stepOf(hand) === "discard";
}

/** Whether the player to move has yet to draw or discard in this hand. */
export function isFirstMove(hand: Hand): boolean {
  return hand.turnsPlayed < hand.racks.length && hand.drawn === null;
}

export function mayShow(hand: Hand): boolean {
  return isFirstMove(hand) && hand.shownBy === null && rackOf(hand).includes(hand.indicator);
}
