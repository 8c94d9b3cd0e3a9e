import type { Seat } from "../game.ts";
import type { Group } from "./group.ts";
import type { Rules } from "./rules.ts";
import { arrange } from "./solver/arrange.ts";
import { okeyOf, type Tile } from "./tile.ts";

export interface Win {
  readonly seat: Seat;
  /** The 14 tiles. */
  readonly groups: readonly Group[];
  /** The tile put in the middle. */
  readonly discard: Tile;
  /** Seven pairs, which doubles the points. */
  readonly pairs: boolean;
  /** The okey was the discard, which doubles the points. */
  readonly withOkey: boolean;
  /** What each of the others lost. */
  readonly points: number;
  /** What the winner took from the safe: 0 if it stayed shut. */
  readonly chips: number;
}

/** How a hand ended. All of it is public. */
export interface HandResult {
  /** Counted from 0. */
  readonly index: number;
  readonly dealer: Seat;
  readonly indicator: Tile;
  readonly okey: Tile;
  /** "idle" is 40 turns in a row that left the stock untouched. */
  readonly ending: "won" | "empty-stock" | "idle";
  readonly win: Win | null;
  /** Who showed the indicator's twin, which cost the others 1. */
  readonly shownBy: Seat | null;
  /** The scores, chips and safe as the hand left them, before the next deal. */
  readonly scores: readonly number[];
  readonly chips: readonly number[];
  readonly safe: number;
}

export const WIN_POINTS = 2;

export const SHOW_POINTS = 1;

/** What a finish is worth, or null if the 14 tiles are no win. */
export function winOf(
  table: { readonly rules: Rules; readonly indicator: Tile; readonly safe: number },
  seat: Seat,
  tiles: readonly Tile[],
  discard: Tile,
): Win | null {
  const { kind, distance, groups } = arrange(tiles, table.indicator);
  if (distance > 0) return null;
  const pairs = kind === "pairs";
  const withOkey = discard === okeyOf(table.indicator);
  const points = WIN_POINTS * (pairs ? 2 : 1) * (withOkey ? 2 : 1);
  const chips = withOkey || (pairs && table.rules.pairsOpenSafe) ? table.safe : 0;
  return { seat, groups, discard, pairs, withOkey, points, chips };
}

export function chargeOthers(scores: readonly number[], seat: Seat, points: number): number[] {
  return scores.map((score, other) => (other === seat ? score : score - points));
}
