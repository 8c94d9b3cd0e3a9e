import type { Seat } from "../game.ts";
import { deal, type Hand } from "./hand.ts";
import type { Move } from "./move.ts";
import { ANTE, type Rules } from "./rules.ts";
import { chargeOthers, type HandResult, type Win } from "./score.ts";
import { okeyOf, type Tile } from "./tile.ts";

export interface Setup {
  readonly seed: string;
}

export interface LastMove {
  readonly seat: Seat;
  readonly type: Move["type"];
  /** The tile taken, discarded, shown or put in the middle. Null for a draw, which is secret. */
  readonly tile: Tile | null;
  /** Whether it ended a hand, whose result is then the last of the results. */
  readonly endedHand: boolean;
}

export interface State {
  readonly rules: Rules;
  readonly seed: string;
  /** The hand in play, or the last one if the match is over. */
  readonly hand: Hand;
  readonly results: readonly HandResult[];
  readonly scores: readonly number[];
  readonly chips: readonly number[];
  readonly safe: number;
  readonly over: boolean;
  readonly last: LastMove | null;
}

export function startMatch(rules: Rules, { seed }: Setup): State {
  const each = (value: number): number[] => Array.from({ length: rules.players }, () => value);
  const scores = each(rules.startingScore);
  return dealNext({ rules, seed, results: [], scores, chips: each(0), safe: 0, last: null });
}

/** Scores the hand, and deals the next unless the match is over. */
export function endHand(state: State, ending: HandResult["ending"], win: Win | null): State {
  const { dealer, indicator, shownBy } = state.hand;
  const tally = {
    scores: win ? chargeOthers(state.scores, win.seat, win.points) : state.scores,
    chips: state.chips.map((chips, seat) => (seat === win?.seat ? chips + win.chips : chips)),
    safe: state.safe - (win?.chips ?? 0),
  };
  const index = state.results.length;
  const okey = okeyOf(indicator);
  const ended = {
    ...state,
    ...tally,
    results: [...state.results, { index, dealer, indicator, okey, ending, win, shownBy, ...tally }],
    last: state.last && { ...state.last, endedHand: true },
  };
  return tally.scores.some((score) => score <= 0) ? { ...ended, over: true } : dealNext(ended);
}

/** Empty until the match is over. */
export function winnersOf({ over, scores }: State): Seat[] {
  return over ? [...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores)) : [];
}

function dealNext(state: Omit<State, "hand" | "over">): State {
  const { players } = state.rules;
  return {
    ...state,
    hand: deal(players, state.seed, state.results.length),
    chips: state.chips.map((chips) => chips - ANTE),
    safe: state.safe + ANTE * players,
    over: false,
  };
}
