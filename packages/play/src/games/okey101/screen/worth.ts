// What the rack is worth as it lies.
import type { Tile } from "@pegbox/core/okey";
import { groupOf, openedWith, pointsOf, sumOf, type Turn } from "@pegbox/core/okey101";
import { t } from "@pegbox/messages/okey101-screen";
import type { SortOrder } from "../../okey/groups.ts";
import { clustersOf, type Marked, type Rack } from "../../okey/rack.ts";
import { layGroups, type Plan } from "./draft.ts";
import { bestGroups } from "./sorting.ts";

export interface RackGroup extends Marked {
  readonly points: number;
}

export interface Worth {
  readonly kind: SortOrder;
  /** The points or pairs of the rack's groups and of those in the draft. Once opened, the rack's sum. */
  readonly have: number;
  /** The least that opens. Null once the player has opened. */
  readonly need: number | null;
  /** There are groups on the rack that open, or that may follow an opening. */
  readonly enough: boolean;
  /** Such as "94 of 101", "3 of 5 pairs" or "34 left". */
  readonly text: string;
  /** The same for the other way to open, if the rack has a group of that kind. */
  readonly other: string | null;
  /** Such as "Sort makes 104", if the tiles would make more towards an opening than they show. */
  readonly better: string | null;
}

export interface Reading {
  readonly groups: readonly RackGroup[];
  /** What laying down all that may be laid comes to. */
  readonly plan: Plan;
  readonly worth: Worth;
}

/**
 * Touching tiles can be read as melds or as pairs. They are read as the player opened or last sorted,
 * unless only the other reading opens.
 */
export function readRack(rack: Rack, turn: Turn, order: SortOrder, discardDue: boolean): Reading {
  const settled = turn.openings[turn.seat]?.kind ?? turn.opening?.kind;
  const read = (kind: SortOrder): Reading => readAs(rack, turn, kind, discardDue);
  if (settled === "pairs") return read(settled);
  if (settled === "melds") return read(openedWith(turn) === null ? settled : order);
  const asked = read(order);
  const other = asked.worth.enough ? asked : read(otherThan(order));
  return other.worth.enough ? other : asked;
}

function readAs(rack: Rack, turn: Turn, kind: SortOrder, discardDue: boolean): Reading {
  const groups = clustersOf(rack).flatMap(({ from, pieces }) =>
    markCluster(
      pieces.map(({ tile }) => tile),
      from,
      turn.indicator,
      kind,
    ),
  );
  const [own, others] = [kind, otherThan(kind)].map((wanted) =>
    groups.filter((group) => kindOf(group) === wanted),
  ) as [RackGroup[], RackGroup[]];
  // Before the draw, the tile to come can be the discard.
  const start = discardDue ? turn : { ...turn, rack: [...turn.rack, turn.indicator] };
  const opened = openedWith(turn) !== null;
  const first = layGroups(start, own);
  const opens = openedWith(first.turn) !== null;
  const more = layGroups(first.turn, opens ? others : []);
  const plan = { turn: more.turn, slots: [...first.slots, ...more.slots] };
  const enough = opens && plan.slots.length > 0;
  if (opened) {
    const have = sumOf(turn.rack, turn.indicator);
    const text = t.left({ points: have });
    return {
      groups,
      plan,
      worth: { kind, have, need: null, enough, text, other: null, better: null },
    };
  }
  const progress = (of: SortOrder, have: number): string =>
    t.worth({ kind: of, have, need: turn.needed[of] });
  const have = first.turn.opening?.value ?? 0;
  const second = others.reduce((sum, group) => sum + countOf(group), 0);
  const other = second > 0 && turn.opening === null ? progress(otherThan(kind), second) : null;
  const better = betterThan(have, kind, turn, discardDue);
  const texts = { text: progress(kind, have), other, better };
  return { groups, plan, worth: { kind, have, need: turn.needed[kind], enough, ...texts } };
}

/** What sorting would show: more of this kind or, if only that opens, enough of the other. */
function betterThan(have: number, kind: SortOrder, turn: Turn, discardDue: boolean): string | null {
  const value = (turn.opening?.value ?? 0) + bestGroups(turn, kind, discardDue).value;
  const mayChange = value < turn.needed[kind] && turn.opening === null;
  const other = mayChange ? bestGroups(turn, otherThan(kind), discardDue) : null;
  if (other && other.value >= turn.needed[other.kind]) return t.better(other);
  return value > have ? t.better({ kind, value }) : null;
}

/** The groups of a cluster that make most of one kind, and then most of the other. They need no gaps. */
function markCluster(
  tiles: readonly Tile[],
  from: number,
  indicator: Tile,
  kind: SortOrder,
): RackGroup[] {
  const best = [{ weight: 0, groups: [] as RackGroup[] }];
  for (let end = 1; end <= tiles.length; end++) {
    let marks = best[end - 1] ?? { weight: 0, groups: [] };
    for (const [start, before] of best.slice(0, -1).entries()) {
      const found = groupOf(tiles.slice(start, end), indicator);
      if (found === null) continue;
      // A run comes back from low to high, whichever way it lies.
      const faces = found.tiles.every((tile, at) => tile === tiles[start + at])
        ? found.faces
        : found.faces.toReversed();
      const group = {
        ...found,
        tiles: tiles.slice(start, end),
        faces,
        from: from + start,
        points: pointsOf(found),
      };
      const weight = before.weight + countOf(group) * (kindOf(group) === kind ? OUTWEIGHS : 1);
      if (weight > marks.weight) marks = { weight, groups: [...before.groups, group] };
    }
    best.push(marks);
  }
  return best.at(-1)?.groups ?? [];
}

/** More than any rack's points. */
const OUTWEIGHS = 1000;

function kindOf({ kind }: Marked): SortOrder {
  return kind === "pair" ? "pairs" : "melds";
}

function countOf(group: RackGroup): number {
  return group.kind === "pair" ? 1 : group.points;
}

function otherThan(kind: SortOrder): SortOrder {
  return kind === "melds" ? "pairs" : "melds";
}
