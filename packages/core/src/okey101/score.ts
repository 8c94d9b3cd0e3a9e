import type { Seat } from "../game.ts";
import { okeyOf, type Tile } from "../okey/tile.ts";
import type { Fine, Hand } from "./hand.ts";
import { sumOf, type TableMeld } from "./meld.ts";
import type { Opening } from "./opening.ts";
import { PLAYERS, POINTS, type Rules } from "./rules.ts";

/**
 * What doubles a hand's points: the winner discarded the okey last, opened with pairs, or laid
 * everything in one turn before anyone else had opened.
 */
export type Double = "okey" | "pairs" | "one-turn";

export interface Win {
  readonly seat: Seat;
  readonly discard: Tile;
  readonly doubles: readonly Double[];
}

/** One line of a seat's score. The lines' `points` add up to it. */
export type ScoreItem = { readonly points: number } & (
  | { readonly kind: "won" | "unopened" | "partner-won" }
  /** The tiles left on the rack. */
  | { readonly kind: "tiles"; readonly tiles: readonly Tile[] }
  /** Those tiles once more, for having opened with pairs. */
  | { readonly kind: "pairs" }
  | { readonly kind: "okeys"; readonly count: number }
  /** All the lines above once more. */
  | { readonly kind: "double"; readonly reason: Double }
  | ({ readonly kind: "fine" } & Fine)
);

export interface SeatScore {
  readonly items: readonly ScoreItem[];
  readonly points: number;
}

/** How a hand ended. All of it is public. Lists are by seat. */
export interface HandResult {
  /** Counted from 0. */
  readonly index: number;
  readonly dealer: Seat;
  readonly indicator: Tile;
  readonly okey: Tile;
  /** "all-pairs" is four openings with pairs, which leaves the hand unscored. */
  readonly ending: "won" | "empty-stock" | "all-pairs";
  readonly win: Win | null;
  /** The table as the hand left it. */
  readonly melds: readonly TableMeld[];
  readonly openings: readonly (Opening | null)[];
  readonly seats: readonly SeatScore[];
  /** Each seat's own total, this hand included. */
  readonly scores: readonly number[];
}

/** The seat opposite. */
export function partnerOf(seat: Seat): Seat {
  return (seat + PLAYERS / 2) % PLAYERS;
}

/** The totals that decide the match, by seat: with partners, each pair's sum. */
export function totalsOf(scores: readonly number[], rules: Rules): number[] {
  return scores.map((own, seat) => own + (rules.partners ? (scores[partnerOf(seat)] ?? 0) : 0));
}

export function scoreSeat(hand: Hand, seat: Seat, win: Win | null, rules: Rules): SeatScore {
  const spared = rules.partners && win?.seat === partnerOf(seat);
  const items: ScoreItem[] = spared ? [{ kind: "partner-won", points: 0 }] : owed(hand, seat, win);
  for (const reason of spared ? [] : (win?.doubles ?? [])) {
    items.push({ kind: "double", reason, points: total(items) });
  }
  for (const fine of hand.fines[seat] ?? []) {
    items.push({ kind: "fine", ...fine, points: POINTS.fine });
  }
  return { items, points: total(items) };
}

function owed(hand: Hand, seat: Seat, win: Win | null): ScoreItem[] {
  if (win?.seat === seat) return [{ kind: "won", points: POINTS.win }];
  const opening = hand.openings[seat];
  if (!opening) return [{ kind: "unopened", points: POINTS.unopened }];
  const tiles = hand.racks[seat] ?? [];
  const points = sumOf(tiles, hand.indicator);
  const count = tiles.filter((tile) => tile === okeyOf(hand.indicator)).length;
  const items: ScoreItem[] = [{ kind: "tiles", tiles, points }];
  if (opening.kind === "pairs") items.push({ kind: "pairs", points });
  if (count > 0) items.push({ kind: "okeys", count, points: count * POINTS.okeyLeft });
  return items;
}

function total(items: readonly ScoreItem[]): number {
  return items.reduce((sum, { points }) => sum + points, 0);
}
