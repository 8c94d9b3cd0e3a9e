import type { Seat, Viewer } from "../game.ts";
import { mayShow, mayTake, mustFinish, offeredIn, stepOf } from "./hand.ts";
import type { Rules } from "./rules.ts";
import type { HandResult } from "./score.ts";
import { type LastMove, type State, winnersOf } from "./state.ts";
import { okeyOf, type Tile } from "./tile.ts";

export interface View {
  readonly rules: Rules;
  readonly viewer: Viewer;
  /** The hand on the table, counted from 0. */
  readonly hand: number;
  readonly dealer: Seat;
  readonly indicator: Tile;
  readonly okey: Tile;
  readonly turn: Seat;
  /** What the player to move must do, or that the match is over. */
  readonly step: "draw" | "discard" | "over";
  /** The viewer's tiles in the order they came. Empty for a spectator. */
  readonly rack: readonly Tile[];
  /** The tile that the viewer has drawn or taken this turn. */
  readonly drawn: Tile | null;
  /** The discard that the player to move is choosing whether to take. */
  readonly offered: Tile | null;
  /** The pile that each seat has thrown, oldest first, less the tiles taken from it. */
  readonly discards: readonly (readonly Tile[])[];
  /** The discards that each seat has taken, oldest first. It may have thrown some since. */
  readonly taken: readonly (readonly Tile[])[];
  /** How many tiles the stock has. */
  readonly stock: number;
  /** The latest turns in a row that left the stock untouched. */
  readonly idleTurns: number;
  readonly shownBy: Seat | null;
  readonly mayShow: boolean;
  readonly mayTake: boolean;
  /** The viewer took the discard with the stock empty, and may not discard. */
  readonly mustFinish: boolean;
  readonly scores: readonly number[];
  /** What each seat has taken from the safe, less what it has put in. */
  readonly chips: readonly number[];
  readonly safe: number;
  /** The finished hands, oldest first. */
  readonly results: readonly HandResult[];
  /** Empty until the match is over. */
  readonly winners: readonly Seat[];
  readonly last: LastMove | null;
}

export function viewOf(state: State, viewer: Viewer): View {
  const { hand, over } = state;
  const toMove = !over && viewer === hand.turn;
  return {
    rules: state.rules,
    viewer,
    hand: state.results.length - (over ? 1 : 0),
    dealer: hand.dealer,
    indicator: hand.indicator,
    okey: okeyOf(hand.indicator),
    turn: hand.turn,
    step: over ? "over" : stepOf(hand),
    rack: viewer === "spectator" ? [] : (hand.racks[viewer] ?? []),
    drawn: toMove ? hand.drawn : null,
    offered: over ? null : offeredIn(hand),
    discards: hand.discards,
    taken: hand.taken,
    stock: hand.stock.length,
    idleTurns: hand.idleTurns,
    shownBy: hand.shownBy,
    mayShow: toMove && mayShow(hand),
    mayTake: toMove && mayTake(hand),
    mustFinish: toMove && mustFinish(hand),
    scores: state.scores,
    chips: state.chips,
    safe: state.safe,
    results: state.results,
    winners: winnersOf(state),
    last: state.last,
  };
}
