import type { Seat, Viewer } from "../game.ts";
import { type DealView, dealViewOf } from "../okey/deal.ts";
import type { Tile } from "../okey/tile.ts";
import type { Fine } from "./hand.ts";
import { offeredIn, stepOf } from "./hand.ts";
import type { TableMeld } from "./meld.ts";
import { type Needed, neededAfter, type Opening } from "./opening.ts";
import type { Rules } from "./rules.ts";
import { type HandResult, totalsOf } from "./score.ts";
import { type LastMove, type State, winnersOf } from "./state.ts";

export interface View extends DealView {
  readonly rules: Rules;
  /** The hand on the table, counted from 0. */
  readonly hand: number;
  /** At "draw" the move is a draw or a turn that takes. At "discard" it is a turn that does not. */
  readonly step: "draw" | "discard" | "over";
  /** The discard that the player to move is choosing whether to take. */
  readonly offered: Tile | null;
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
    ...dealViewOf(hand, viewer),
    rules,
    hand: state.results.length - (over ? 1 : 0),
    step: over ? "over" : stepOf(hand),
    offered: over ? null : offeredIn(hand),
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
