import type { Seat } from "../game.ts";
import type { Setup } from "../okey/state.ts";
import { okeyOf, type Tile } from "../okey/tile.ts";
import type { Fine } from "./hand.ts";
import { deal, type Hand } from "./hand.ts";
import type { Step } from "./move.ts";
import type { Opening } from "./opening.ts";
import type { Rules } from "./rules.ts";
import { type HandResult, scoreSeat, totalsOf, type Win } from "./score.ts";

export interface LastTurn {
  readonly type: "turn";
  readonly seat: Seat;
  readonly took: Tile | null;
  readonly steps: readonly Step[];
  /** The opening that this turn made. */
  readonly opening: Opening | null;
  readonly discard: Tile;
  readonly fine: Fine["reason"] | null;
  /** Whether it ended a hand, whose result is then the last of the results. */
  readonly endedHand: boolean;
}

export type LastMove =
  { readonly type: "draw"; readonly seat: Seat; readonly endedHand: false } | LastTurn;

export interface State {
  readonly rules: Rules;
  readonly seed: string;
  /** The hand in play, or the last one if the match is over. */
  readonly hand: Hand;
  readonly results: readonly HandResult[];
  readonly scores: readonly number[];
  readonly over: boolean;
  readonly last: LastMove | null;
}

export function startMatch(rules: Rules, { seed }: Setup): State {
  const hand = deal(seed, 0);
  const scores = hand.racks.map(() => 0);
  return { rules, seed, hand, results: [], scores, over: false, last: null };
}

/** Scores the hand, and deals the next unless it was the last. */
export function endHand(state: State, ending: HandResult["ending"], win: Win | null): State {
  const { hand, rules } = state;
  const { dealer, indicator, melds, openings } = hand;
  const seats = hand.racks.map((_, seat) =>
    ending === "all-pairs" ? { items: [], points: 0 } : scoreSeat(hand, seat, win, rules),
  );
  const scores = seats.map(({ points }, seat) => points + (state.scores[seat] ?? 0));
  const dealt = { index: state.results.length, dealer, indicator, okey: okeyOf(indicator) };
  const results = [...state.results, { ...dealt, ending, win, melds, openings, seats, scores }];
  const over = results.length >= rules.hands;
  return { ...state, hand: over ? hand : deal(state.seed, results.length), results, scores, over };
}

/** Empty until the match is over. */
export function winnersOf({ over, scores, rules }: State): Seat[] {
  const totals = totalsOf(scores, rules);
  return over ? [...totals.keys()].filter((seat) => totals[seat] === Math.min(...totals)) : [];
}
