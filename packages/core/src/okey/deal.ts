// How tiles go round the table, in Okey and Okey 101 alike.
import type { Seat, Viewer } from "../game.ts";
import { createRandom, deriveSeed } from "../random.ts";
import { NUMBERED, okeyOf, TILES, type Tile, without } from "./tile.ts";

type BySeat = readonly (readonly Tile[])[];

/** Where the tiles of one hand are, and whose turn it is. */
export interface Deal {
  readonly dealer: Seat;
  readonly indicator: Tile;
  /** The top tile is last. */
  readonly stock: readonly Tile[];
  readonly racks: BySeat;
  readonly discards: BySeat;
  readonly taken: BySeat;
  readonly turn: Seat;
  /** The tile that the player to move has just drawn or taken. */
  readonly drawn: Tile | null;
}

/** What one viewer may know of a deal. */
export interface DealView {
  readonly viewer: Viewer;
  readonly dealer: Seat;
  readonly indicator: Tile;
  readonly okey: Tile;
  readonly turn: Seat;
  /** The viewer's tiles in the order they came. Empty for a spectator. */
  readonly rack: readonly Tile[];
  /** The tile that the viewer has drawn or taken this turn. */
  readonly drawn: Tile | null;
  /** The pile that each seat has thrown, oldest first, less the tiles taken from it. */
  readonly discards: BySeat;
  /** The discards that each seat has taken, oldest first. It may have parted with some since. */
  readonly taken: BySeat;
  /** How many tiles the stock has. */
  readonly stock: number;
}

export function dealViewOf(deal: Deal, viewer: Viewer): DealView {
  return {
    viewer,
    dealer: deal.dealer,
    indicator: deal.indicator,
    okey: okeyOf(deal.indicator),
    turn: deal.turn,
    rack: viewer === "spectator" ? [] : (deal.racks[viewer] ?? []),
    drawn: viewer === deal.turn ? deal.drawn : null,
    discards: deal.discards,
    taken: deal.taken,
    stock: deal.stock.length,
  };
}

/** Seat 0 starts the first hand. Whoever starts gets one tile more. */
export function dealTiles(
  { players, rackSize }: { readonly players: number; readonly rackSize: number },
  seed: string,
  index: number,
): Deal {
  const random = createRandom(deriveSeed(seed, "deal", index));
  const indicator = random.pick(NUMBERED);
  const stock = random.shuffled(without([...TILES, ...TILES], indicator));
  const turn = index % players;
  const racks = Array.from({ length: players }, (_, seat) =>
    stock.splice(0, rackSize + (seat === turn ? 1 : 0)),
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
export function rackOf(deal: Deal): readonly Tile[] {
  return deal.racks[deal.turn] ?? [];
}

/** The latest discard of the player before the one to move. */
export function lastDiscard(deal: Deal): Tile | null {
  return deal.discards[seatBefore(deal.turn, deal.racks.length)]?.at(-1) ?? null;
}

/** The player to move draws the stock's top tile. */
export function afterDraw<Hand extends Deal>(hand: Hand, drawn: Tile): Hand {
  const racks = added(hand.racks, hand.turn, drawn);
  return { ...hand, stock: hand.stock.slice(0, -1), racks, drawn };
}

/** The player to move takes the last discard. */
export function afterTake<Hand extends Deal>(hand: Hand, drawn: Tile): Hand {
  const giver = seatBefore(hand.turn, hand.racks.length);
  return {
    ...hand,
    discards: hand.discards.map((pile, seat) => (seat === giver ? pile.slice(0, -1) : pile)),
    racks: added(hand.racks, hand.turn, drawn),
    taken: added(hand.taken, hand.turn, drawn),
    drawn,
  };
}

/** The player to move discards, and the turn passes. */
export function afterDiscard<Hand extends Deal>(hand: Hand, tile: Tile): Hand {
  return {
    ...hand,
    racks: hand.racks.with(hand.turn, without(rackOf(hand), tile)),
    discards: added(hand.discards, hand.turn, tile),
    turn: seatAfter(hand.turn, hand.racks.length),
    drawn: null,
  };
}

function added(lists: BySeat, seat: Seat, tile: Tile): BySeat {
  return lists.with(seat, [...(lists[seat] ?? []), tile]);
}
