import type { Seat, Viewer } from "../game.ts";
import { okeyOf, type Tile } from "../okey/tile.ts";
import { offeredIn, stepOf } from "./hand.ts";
import type { TableMeld } from "./meld.ts";
import { type Needed, neededAfter, type Opening } from "./opening.ts";
import type { Rules } from "./rules.ts";
import { type Fine, type HandResult, totalsOf } from "./score.ts";
import { type LastMove, type State, winnersOf } from "./state.ts";

export interface View {
  readonly rules: Rules;
  readonly viewer: Viewer;
  /** The hand on the table, counted from 0. */
  readonly hand: number;
  readonly dealer: Seat;
  readonly indicator: Tile;
  readonly okey: Tile;
  readonly turn: Seat;
  /** At "draw" the move is a draw or a turn that takes. At "discard" it is a turn that does not. */
  readonly step: "draw" | "discard" | "over";
  /** The viewer's tiles in the order they came. Empty for a spectator. */
  readonly rack: readonly Tile[];
  /** The tile that the viewer has drawn this turn. */
  readonly drawn: Tile | null;
  /** The discard that the player to move is choosing whether to take. */
  readonly offered: Tile | null;
  /** The pile that each seat has thrown, oldest first, less the tiles taken from it. */
  readonly discards: readonly (readonly Tile[])[];
  /** The discards that each seat has taken, oldest first. All of them are on the table. */
  readonly taken: readonly (readonly Tile[])[];
  /** How many tiles the stock has. */
  readonly stock: number;
  /** How many tiles each seat holds. */
  readonly held: readonly number[];
  /** The melds and pairs on the table, oldest first. Steps name them by index. */
  readonly melds: readonly TableMeld[];
  /** By seat. Null until that seat opens. */
  readonly openings: readonly (Opening | null)[];
  readonly needed: Needed;
  /** Each seat's fines in this hand. They join its score when the hand ends. */
  readonly fines: readonly (readonly Fine[])[];
  /** Each seat's own points from the finished hands. */
  readonly scores: readonly number[];
  /** What decides the match, by seat: the scores, or with partners each pair's sum. */
  readonly totals: readonly number[];
  /** The finished hands, oldest first. */
  readonly results: readonly HandResult[];
  /** Empty until the match is over. */
  readonly winners: readonly Seat[];
  readonly last: LastMove | null;
}

export function viewOf(state: State, viewer: Viewer): View {
  const { hand, over, rules } = state;
  return {
    rules,
    viewer,
    hand: state.results.length - (over ? 1 : 0),
    dealer: hand.dealer,
    indicator: hand.indicator,
    okey: okeyOf(hand.indicator),
    turn: hand.turn,
    step: over ? "over" : stepOf(hand),
    rack: viewer === "spectator" ? [] : (hand.racks[viewer] ?? []),
    drawn: viewer === hand.turn ? hand.drawn : null,
    offered: over ? null : offeredIn(hand),
    discards: hand.discards,
    taken: hand.taken,
    stock: hand.stock.length,
    held: hand.racks.map((rack) => rack.length),
    melds: hand.melds,
    openings: hand.openings,
    needed: neededAfter(hand.openings, rules),
    fines: hand.fines,
    scores: state.scores,
    totals: totalsOf(state.scores, rules),
    results: state.results,
    winners: winnersOf(state),
    last: state.last,
  };
}
