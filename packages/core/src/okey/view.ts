import type { Seat, Viewer } from "../game.ts";
import { type DealView, dealViewOf } from "./deal.ts";
import { mayShow, mayTake, mustFinish, offeredIn, stepOf } from "./hand.ts";
import type { Rules } from "./rules.ts";
import type { HandResult } from "./score.ts";
import { type LastMove, type State, winnersOf } from "./state.ts";
import type { Tile } from "./tile.ts";

export interface View extends DealView {
  readonly rules: Rules;
  /** The hand on the table, counted from 0. */
  readonly hand: number;
  /** What the player to move must do, or that the match is over. */
  readonly step: "draw" | "discard" | "over";
  /** The discard that the player to move is choosing whether to take. */
  readonly offered: Tile | null;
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
    ...dealViewOf(hand, viewer),
    rules: state.rules,
    hand: state.results.length - (over ? 1 : 0),
    step: over ? "over" : stepOf(hand),
    offered: over ? null : offeredIn(hand),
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
