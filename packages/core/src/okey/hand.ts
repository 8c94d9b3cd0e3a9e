import type { Seat } from "../game.ts";
import { createRandom, deriveSeed } from "../random.ts";
import { distanceOf } from "./solver/distance.ts";
import { NUMBERED, RACK_SIZE, TILES, type Tile, without } from "./tile.ts";

/** One deal, as far as it has been played. Lists of lists are by seat. */
export interface Hand {
  readonly dealer: Seat;
  readonly indicator: Tile;
  /** The top tile is last. */
  readonly stock: readonly Tile[];
  readonly racks: readonly (readonly Tile[])[];
  readonly discards: readonly (readonly Tile[])[];
  readonly taken: readonly (readonly Tile[])[];
  readonly turn: Seat;
  /** The tile that the player to move has just drawn or taken. */
  readonly drawn: Tile | null;
  readonly turnsPlayed: number;
  /** The latest turns in a row that took the discard. */
  readonly idleTurns: number;
  readonly shownBy: Seat | null;
}

/** Seat 0 starts the first hand. */
export function deal(players: number, seed: string, index: number): Hand {
  const random = createRandom(deriveSeed(seed, "deal", index));
  const indicator = random.pick(NUMBERED);
  const stock = random.shuffled(without([...TILES, ...TILES], indicator));
  const turn = index % players;
  const racks = Array.from({ length: players }, (_, seat) =>
    stock.splice(0, RACK_SIZE + (seat === turn ? 1 : 0)),
  );
  return {
    dealer: seatBefore(turn, players),
    indicator,
    stock,
    racks,
    discards: racks.map(() => []),
    taken: racks.map(() => []),
    turn,
    drawn: null,
    turnsPlayed: 0,
    idleTurns: 0,
    shownBy: null,
  };
}

/** The player on the right, who may take this seat's discards. */
export function seatAfter(seat: Seat, players: number): Seat {
  return (seat + 1) % players;
}

/** The player on the left, whose discards this seat may take. */
export function seatBefore(seat: Seat, players: number): Seat {
  return (seat + players - 1) % players;
}

/** The rack of the player to move. */
export function rackOf(hand: Hand): readonly Tile[] {
  return hand.racks[hand.turn] ?? [];
}

export function stepOf(hand: Hand): "draw" | "discard" {
  return rackOf(hand).length > RACK_SIZE ? "discard" : "draw";
}

export function offeredIn(hand: Hand): Tile | null {
  const pile = hand.discards[seatBefore(hand.turn, hand.racks.length)];
  return stepOf(hand) === "draw" ? (pile?.at(-1) ?? null) : null;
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
