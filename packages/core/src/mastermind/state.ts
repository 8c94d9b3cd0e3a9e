import type { Seat } from "../game.ts";
import type { Move } from "./move.ts";
import { type Round, setterPoints } from "./round.ts";
import type { Rules } from "./rules.ts";

export interface Setup {
  readonly seed: string;
}

export interface State {
  readonly rules: Rules;
  readonly seed: string;
  readonly finished: readonly Round[];
  /** The round in play. The last round of the match stays here when it ends. */
  readonly round: Round;
  readonly last: { readonly seat: Seat; readonly type: Move["type"] } | null;
}

/** Seat 0 sets first. */
export function setterOf(roundIndex: number): Seat {
  return roundIndex % 2;
}

export function breakerOf(roundIndex: number): Seat {
  return 1 - setterOf(roundIndex);
}

export function scoresOf({ rules, finished, round }: State): readonly [number, number] {
  const total = (seat: Seat): number =>
    [...finished, round]
      .filter((_, index) => setterOf(index) === seat)
      .reduce((sum, played) => sum + setterPoints(rules, played), 0);
  return [total(0), total(1)];
}
