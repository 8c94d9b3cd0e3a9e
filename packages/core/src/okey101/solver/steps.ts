// Puts the parts of a turn in an order that the rules allow: the opening, the swaps, and the rest.
import type { Group } from "../../okey/group.ts";
import { okeyOf, type Tile } from "../../okey/tile.ts";
import { pointsOf } from "../meld.ts";
import type { Add, Lay, Step } from "../move.ts";
import type { Turn } from "../turn.ts";
import type { Holding } from "./holding.ts";
import { type Placement, tilesIn } from "./placements.ts";

/** Steps that make an opening, and those that must wait for the okeys that swaps bring. */
interface Split {
  readonly before: readonly Step[];
  readonly after: readonly Step[];
  /** Of the steps before. */
  readonly value: number;
}

/** Where an okey lies: the index of its group, and its place there. */
type Place = readonly [number, number];

/**
 * An okey from the table comes only after the opening, so its group counts without it or not at all.
 * The okeys that wait are those that leave the opening worth most.
 */
export function splitOpening(turn: Turn, groups: readonly Group[], ownOkeys: number): Split {
  const okey = okeyOf(turn.indicator);
  const places = groups.flatMap(({ tiles }, group) =>
    tiles.flatMap((tile, at): Place[] => (tile === okey ? [[group, at]] : [])),
  );
  const borrowed = places.length - ownOkeys;
  if (borrowed <= 0) return splitAt([], groups, turn.melds.length);
  return (borrowed === places.length ? [places] : places.map((place) => [place]))
    .map((waiting) => splitAt(waiting, groups, turn.melds.length))
    .reduce((a, b) => (b.value > a.value ? b : a));
}

function splitAt(waiting: readonly Place[], groups: readonly Group[], onTable: number): Split {
  const before: Step[] = [];
  const after: Step[] = [];
  let value = 0;
  for (const [index, group] of groups.entries()) {
    const gaps = waiting.filter(([within]) => within === index).map(([, at]) => at);
    const part = gaps.length === 0 ? { core: group, rest: [] } : partWithout(group, gaps);
    if (part === null) {
      after.push(layOf(group));
      continue;
    }
    const meld = onTable + before.length;
    before.push(layOf(part.core));
    after.push(...part.rest.map((added): Add => ({ type: "add", meld, ...added })));
    value += group.kind === "pair" ? 1 : pointsOf(part.core);
  }
  return { before, after, value };
}

interface Part {
  readonly core: Group;
  /** In the order that they are added. */
  readonly rest: readonly Pick<Add, "tile" | "end">[];
}

/** The best meld within a group that has none of these places. */
function partWithout(group: Group, gaps: readonly number[]): Part | null {
  const { kind, tiles, faces } = group;
  const slice = (from: number, to: number): Part => ({
    core: { kind, tiles: tiles.slice(from, to), faces: faces.slice(from, to) },
    rest: [...toEnd(tiles.slice(0, from), "low"), ...toEnd(tiles.slice(to), "high")],
  });
  if (kind === "set") {
    // Its okeys come last, and one is as good as another.
    const to = tiles.length - gaps.length;
    return to < 3 ? null : { ...slice(0, to), rest: tiles.slice(to).map((tile) => ({ tile })) };
  }
  const parts = [-1, ...gaps].map((gap, at) => slice(gap + 1, gaps[at] ?? tiles.length));
  const melds = parts.filter(({ core }) => core.tiles.length >= 3);
  return melds.sort((a, b) => pointsOf(b.core) - pointsOf(a.core))[0] ?? null;
}

function toEnd(tiles: readonly Tile[], end: "low" | "high"): Part["rest"] {
  return (end === "low" ? tiles.toReversed() : tiles).map((tile) => ({ tile, end }));
}

/** The step that lays a group just as it is. */
export function layOf({ kind, tiles }: Group): Lay {
  return kind === "pair" ? { type: "lay", tiles } : { type: "lay", tiles, kind };
}

export function addsOf(placement: Placement, holding: Holding, okey: Tile): Add[] {
  const { kind, meld } = placement;
  const tiles = tilesIn(placement, holding, okey);
  const added =
    kind === "low" || kind === "high" ? toEnd(tiles, kind) : tiles.map((tile) => ({ tile }));
  return added.map((rest) => ({ type: "add", meld, ...rest }));
}
