import { type Group, meldOf, pairOf } from "../group.ts";
import { type Face, okeyOf, RACK_SIZE, sortTiles, type Tile, tileFor, without } from "../tile.ts";
import { heldOf, meldDistance, pairDistance } from "./distance.ts";
import { bestPlans, type Plan } from "./search.ts";

/** Every tile of a rack, once. */
export interface Arrangement {
  readonly kind: "melds" | "pairs";
  /** The distance to a win of this kind. */
  readonly distance: number;
  readonly groups: readonly Group[];
  /** Tiles that belong together but are no meld yet. */
  readonly fragments: readonly (readonly Tile[])[];
  readonly loose: readonly Tile[];
}

type Layout = Pick<Arrangement, "groups" | "fragments" | "loose">;

/** A meld in its order, with null for each hole. */
type Pattern = readonly (Face | null)[];

/** By whichever kind of win is nearer. Pairs win a tie only when complete, since they score more. */
export function arrange(tiles: readonly Tile[], indicator: Tile): Arrangement {
  const pairs = arrangePairs(tiles, indicator);
  const nearer = pairs.distance === 0 || pairs.distance < meldDistance(heldOf(tiles, indicator));
  return nearer ? pairs : arrangeMelds(tiles, indicator);
}

/** The tiles of 14 that keep them from being a win. */
export function misfits(tiles: readonly Tile[], indicator: Tile): Tile[] {
  const { fragments, loose } = arrange(tiles, indicator);
  return [...fragments.flat(), ...loose];
}

export function arrangePairs(tiles: readonly Tile[], indicator: Tile): Arrangement {
  const okey = okeyOf(indicator);
  const naturals = sortTiles(tiles.filter((tile) => tile !== okey));
  const twins = naturals.filter((tile, at) => tile === naturals[at + 1]);
  const singles = naturals.filter((tile) => !twins.includes(tile));
  const wilds = tiles.filter((tile) => tile === okey);
  const pairs = twins.map((tile) => [tile, tile]);
  while (wilds.length > 0 && singles.length + wilds.length > 1) {
    pairs.push([singles.shift() ?? wilds.pop()!, wilds.pop()!]);
  }
  return {
    kind: "pairs",
    distance: pairDistance(heldOf(tiles, indicator)),
    groups: pairs.map((pair) => pairOf(pair, indicator)!),
    fragments: [],
    loose: [...wilds, ...singles],
  };
}

/** Of the arrangements that are nearest to a win, the one with most tiles in complete melds. */
export function arrangeMelds(tiles: readonly Tile[], indicator: Tile): Arrangement {
  const held = heldOf(tiles, indicator);
  const distance = meldDistance(held);
  const layouts = bestPlans(held.faces, RACK_SIZE).map((plan) =>
    (distance === 0 ? layOutWin : layOut)(plan, tiles, indicator),
  );
  const { groups, fragments, loose } = layouts.reduce((a, b) => (merit(b) > merit(a) ? b : a));
  return { kind: "melds", distance, groups: joinRuns(groups, indicator), fragments, loose };
}

function merit({ groups, fragments }: Layout): number {
  return 16 * groups.flatMap((group) => group.tiles).length + fragments.flat().length;
}

function layOutWin(plan: Plan, tiles: readonly Tile[], indicator: Tile): Layout {
  const okey = okeyOf(indicator);
  const melds = plan.map((faces) => fill(patternOf(faces), okey));
  const unplaced = (): Tile[] => without(tiles, ...melds.flat());
  // The only meld that a winning plan leaves out is one tile with both okeys.
  if (melds.flat().length <= RACK_SIZE - 3) {
    melds.push(fill(patternOf(heldOf(unplaced(), indicator).faces.slice(0, 1)), okey));
  }
  // Okeys that no hole needs lengthen a meld.
  for (const [at, meld] of melds.entries()) {
    for (let longer: Tile[] | undefined = meld; longer && melds.flat().length < RACK_SIZE; ) {
      const ends: Tile[][] = [longer.concat(okey), [okey, ...longer]];
      longer = ends.find((tried) => meldOf(tried, indicator));
      if (longer) melds[at] = longer;
    }
  }
  const groups = melds.map((meld) => meldOf(meld, indicator)!);
  return { groups, fragments: [], loose: unplaced() };
}

function layOut(plan: Plan, tiles: readonly Tile[], indicator: Tile): Layout {
  const okey = okeyOf(indicator);
  const pieces = [...plan];
  const unplaced = (): Tile[] =>
    without(tiles, ...pieces.flat().map((face) => tileFor(face, okey)));
  // Tiles that the plan has no room for may still belong together.
  for (;;) {
    const [piece] = bestPlans(heldOf(unplaced(), indicator).faces, 3)[0] ?? [];
    if (piece === undefined) break;
    pieces.push(piece);
  }
  const patterns = pieces
    .map(patternOf)
    .sort((a, b) => holesIn(a) - holesIn(b) || b.length - a.length);
  let loose = unplaced();
  const groups: Group[] = [];
  const fragments: Tile[][] = [];
  for (const pattern of patterns) {
    const meld = fill(pattern, okey);
    const wilds = meld.filter((tile) => tile === okey);
    if (without(wilds, ...loose).length > 0) fragments.push(without(meld, ...wilds));
    else {
      groups.push(meldOf(meld, indicator)!);
      loose = without(loose, ...wilds);
    }
  }
  return { groups, fragments, loose: sortTiles(loose) };
}

/** The faces, given in order, as the shortest meld that holds them. */
function patternOf(faces: readonly Face[]): Pattern {
  const [first = 0, second = first] = faces;
  if (second - first >= 13) {
    return Array.from({ length: Math.max(3, faces.length) }, (_, at) => faces[at] ?? null);
  }
  const one = first - (first % 13);
  const endsWithOne = first === one && second - first > 4;
  const steps = faces.map((face) => (face === one && endsWithOne ? 13 : face - one));
  const length = Math.max(3, Math.max(...steps) - Math.min(...steps) + 1);
  const start = Math.min(...steps, (endsWithOne ? 14 : 13) - length);
  return Array.from({ length }, (_, at) =>
    steps.includes(start + at) ? one + ((start + at) % 13) : null,
  );
}

function holesIn(pattern: Pattern): number {
  return pattern.filter((face) => face === null).length;
}

function fill(pattern: Pattern, okey: Tile): Tile[] {
  return pattern.map((face) => (face === null ? okey : tileFor(face, okey)));
}

/** The search cuts long runs into short ones. */
function joinRuns(groups: readonly Group[], indicator: Tile): readonly Group[] {
  for (const lower of groups) {
    for (const upper of groups) {
      const joined = meldOf([...lower.tiles, ...upper.tiles], indicator);
      if (joined === null || lower === upper) continue;
      const rest = groups.filter((group) => group !== upper);
      return joinRuns(rest.with(rest.indexOf(lower), joined), indicator);
    }
  }
  return groups;
}
