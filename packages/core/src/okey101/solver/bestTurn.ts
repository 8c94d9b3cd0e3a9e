import type { Group } from "../../okey/group.ts";
import { okeyOf, type Tile, tileFor } from "../../okey/tile.ts";
import { unwrap } from "../../result.ts";
import type { Opening } from "../opening.ts";
import { POINTS } from "../rules.ts";
import { applySteps, type Turn } from "../turn.ts";
import { beginnings, groupsOf, mostOf } from "./arrange.ts";
import { type Holding, holdingOf, NUMBERS, placeOf } from "./holding.ts";
import { additionsIn, meldsIn, type Placement, pairsIn } from "./placements.ts";
import { search } from "./search.ts";
import { addsOf, layOf, splitOpening } from "./steps.ts";
import { withSwaps } from "./swaps.ts";

export interface BestTurn {
  /** With its steps played, and only the discard to come. */
  readonly turn: Turn;
  readonly discard: Tile;
  /** What the player would score if the hand ended with that discard: below 0 for going out. */
  readonly score: number;
}

type Kind = Opening["kind"];

/**
 * The melds, additions, swaps and discard that leave the lowest score, from a turn at any step. A
 * player who has not opened opens, with `only` that kind if it is given. Null if they cannot, or if a
 * taken discard cannot reach the table.
 */
export function bestTurn(turn: Turn, only?: Kind): BestTurn | null {
  const fixed = (turn.openings[turn.seat] ?? turn.opening)?.kind ?? only;
  let best = null as BestTurn | null;
  for (const kind of fixed ? [fixed] : (["melds", "pairs"] as const)) {
    const need = turn.openings[turn.seat] ? 0 : turn.needed[kind] - (turn.opening?.value ?? 0);
    if (need > 0 && mostOf(turn.rack, turn.indicator, kind) < need) continue;
    const openings = turn.openings.with(turn.seat, { kind, value: 0 });
    for (const swapped of withSwaps({ ...turn, openings, opening: null, steps: [] })) {
      best = bestAfter(turn, swapped, kind, need, best?.score) ?? best;
    }
  }
  return best;
}

/** `swapped` is the turn as if the player had opened, with the steps that take okeys. */
function bestAfter(
  turn: Turn,
  swapped: Turn,
  kind: Kind,
  need: number,
  toBeat: number = Number.POSITIVE_INFINITY,
): BestTurn | null {
  const { indicator } = turn;
  const okey = okeyOf(indicator);
  const factor = kind === "pairs" ? 2 : 1;
  const holding = holdingOf(swapped.rack, okey, factor);
  const borrows = need > 0 && swapped.steps.length > 0;
  const placements = placementsIn(holding, swapped, kind, borrows);
  const groups = (chosen: readonly Placement[]): Group[] => groupsOf(chosen, holding, indicator);

  const ownOkeys = turn.rack.filter((tile) => tile === okey).length;
  const values = new Map<Placement, number[]>();

  function valueWithout(placement: Placement, okeys: number): number {
    const known = values.get(placement) ?? [];
    values.set(placement, known);
    known[okeys] ??= splitOpening(turn, groups([placement]), placement.okeys - okeys).value;
    return known[okeys];
  }

  const found = search({
    holding,
    placements,
    beginnings: beginnings(holding, placements, okey, swapped.owed),
    need,
    win: factor * POINTS.win,
    toBeat,
    ownOkeys,
    valueWithout,
  });
  if (found === null) return null;
  const { chosen, kept, score } = found;
  const counted = chosen.filter(({ value }) => value > 0);
  // Joined to a run that waits for an okey, another run would not count.
  const own = borrows ? counted.flatMap((placement) => groups([placement])) : groups(counted);
  const { before, after } =
    need > 0 ? splitOpening(turn, own, ownOkeys) : { before: [], after: own.map(layOf) };
  const steps = [
    ...before,
    ...swapped.steps,
    ...after,
    ...groups(chosen.filter(({ value, meld }) => value === 0 && meld < 0)).map(layOf),
    ...chosen.filter(({ meld }) => meld >= 0).flatMap((added) => addsOf(added, holding, okey)),
  ];
  const discard = kept === 0 ? okey : tileFor(holding.faces[placeOf(kept)]!, okey);
  return { turn: unwrap(applySteps(turn, steps)), discard, score };
}

function placementsIn(holding: Holding, turn: Turn, kind: Kind, borrows: boolean): Placement[] {
  const additions = additionsIn(holding, turn.melds, okeyOf(turn.indicator));
  if (kind === "pairs") return [...pairsIn(holding), ...additions];
  const pairsAreOpen = turn.openings.some((opening) => opening?.kind === "pairs");
  // Cut in two, a long run with an okey from the table could count for less in the opening.
  const melds = borrows ? meldsIn(holding, NUMBERS) : meldsIn(holding);
  return [...melds, ...(pairsAreOpen ? pairsIn(holding, 0) : []), ...additions];
}
