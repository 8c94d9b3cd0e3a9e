// The turn in the making, and the steps that each of the player's requests comes to.
import type { Tile } from "@pegbox/core/okey";
import {
  type Add,
  applyStep,
  applySteps,
  beginTurn,
  fitsOf,
  type Step,
  type Swap,
  type Turn,
  type View,
} from "@pegbox/core/okey101";
import { layOf } from "@pegbox/core/okey101/solver";
import type { Marked } from "../../okey/rack.ts";
import type { Draft } from "./uiState.ts";

/** The viewer's rack and the table as the draft leaves them. */
export function draftedTurn(view: View, draft: Pick<Draft, "take" | "steps"> | undefined): Turn {
  const drafted = applySteps(beginTurn(view, draft?.take), draft?.steps ?? []);
  return drafted.ok ? drafted.value : beginTurn(view);
}

/** Steps, and the slots of the rack that they empty. */
export interface Plan {
  readonly turn: Turn;
  readonly slots: readonly number[];
}

export function slotsOf({ from, tiles }: Marked): number[] {
  return tiles.map((_, at) => from + at);
}

/** Lays each of these groups that the rules allow, in order, and keeps a tile back to discard. */
export function layGroups(start: Turn, groups: readonly Marked[]): Plan {
  const laid = groups.reduce((sum, { tiles }) => sum + tiles.length, 0);
  let plan: Plan = { turn: start, slots: [] };
  for (const group of laid < start.rack.length ? groups : sparingOne(groups, start.owed)) {
    const next = applyStep(plan.turn, layOf(group));
    if (next.ok) plan = { turn: next.value, slots: [...plan.slots, ...slotsOf(group)] };
  }
  return plan;
}

/** The groups less their lowest spare tile or, if none has one, less their last group. */
function sparingOne(groups: readonly Marked[], owed: Tile | null): readonly Marked[] {
  const [spared] = groups
    .flatMap((group, index) => {
      const { kind, tiles, faces } = group;
      const ends = tiles.length < 4 || kind === "pair" ? [] : [0, tiles.length - 1];
      return ends.map((at) => ({
        index,
        cost: tiles[at] === owed ? Number.POSITIVE_INFINITY : Number(faces[at]?.slice(1)),
        rest: {
          kind,
          from: group.from + (at === 0 ? 1 : 0),
          tiles: tiles.toSpliced(at, 1),
          faces: faces.toSpliced(at, 1),
        },
      }));
    })
    .sort((a, b) => a.cost - b.cost);
  return spared ? groups.with(spared.index, spared.rest) : groups.slice(0, -1);
}

/** Where a tile could go on the table. A swap comes first, as it wins an okey. */
export function placesFor({ melds, indicator }: Turn, tile: Tile): (Add | Swap)[] {
  const rank = ({ type }: Step): number => (type === "swap" ? 0 : 1);
  return fitsOf(melds, tile, indicator).sort((a, b) => rank(a) - rank(b));
}

/** Puts as many of these tiles on the table as will go, one making room for the next. */
export function addTiles(start: Turn, tiles: readonly { slot: number; tile: Tile }[]): Plan {
  for (const one of tiles) {
    const [step] = placesFor(start, one.tile);
    const next = step && applyStep(start, step);
    if (!next?.ok) continue;
    const rest = addTiles(next.value, tiles.toSpliced(tiles.indexOf(one), 1));
    return { turn: rest.turn, slots: [one.slot, ...rest.slots] };
  }
  return { turn: start, slots: [] };
}
