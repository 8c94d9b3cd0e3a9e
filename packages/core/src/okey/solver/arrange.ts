import { type Group, meldOf, pairOf } from "../group.ts";
import { type Face, okeyOf, RACK_SIZE, sortTiles, type Tile, tileFor, without } from "../tile.ts";
import { type Held, heldOf, pairDistance } from "./distance.ts";
import { mostKept, type Plan, plansKeeping } from "./search.ts";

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
  const melds = arrangeMelds(tiles, indicator);
  const pairs = pairDistance(heldOf(tiles, indicator));
  return pairs === 0 || pairs < melds.distance ? arrangePairs(tiles, indicator) : melds;
}

/** The tiles of 14 that keep them from being a win. */
export function misfits(tiles: readonly Tile[], indicator: Tile): Tile[] {
  const { fragments, loose } = arrange(tiles, indicator);
  return [...fragments.flat(), ...loose];
}

/** The rack laid out for a win by pairs. */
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
  const kept = mostKept(held.faces, RACK_SIZE);
  const distance = Math.max(0, RACK_SIZE - held.wilds - kept);
  const plans = plansKeeping(held.faces, RACK_SIZE, kept);
  const { groups, fragments, loose } =
    distance === 0
      ? plans.map((plan) => layOutWin(plan, tiles, indicator)).find(isWhole)!
      : layOut(tidiest(plans, held.wilds), held, indicator);
  return { kind: "melds", distance, groups: joinRuns(groups, indicator), fragments, loose };
}

/** A plan of full sets may leave nowhere for an okey to go. Another then borrows from a set. */
function isWhole({ groups }: Layout): boolean {
  return groups.reduce((sum, group) => sum + group.tiles.length, 0) === RACK_SIZE;
}

/** The plan with most tiles in melds that are complete, or that the okeys can complete. */
function tidiest(plans: readonly Plan[], wilds: number): Plan {
  const merits = plans.map((plan) => {
    let merit = 0;
    let spare = wilds;
    for (const piece of byNeed(plan)) {
      const size = sizeOf(piece);
      const isMeld = size - piece.length <= spare;
      if (isMeld) spare -= size - piece.length;
      merit += isMeld ? 16 * size : piece.length;
    }
    return merit;
  });
  return plans[merits.indexOf(Math.max(...merits))]!;
}

/** Okeys go first where the fewest complete the most. */
function byNeed(plan: Plan): Plan {
  return plan.toSorted(
    (a, b) => sizeOf(a) - a.length - (sizeOf(b) - b.length) || b.length - a.length,
  );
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

function layOut(plan: Plan, { faces, wilds }: Held, indicator: Tile): Layout {
  const okey = okeyOf(indicator);
  const pieces = [...plan];
  let left = plan.reduce((rest, piece) => without(rest, ...piece), faces);
  // Tiles that the plan has no room for may still belong together.
  for (let kept = mostKept(left, 3); kept > 1; kept = mostKept(left, 3)) {
    const piece = plansKeeping(left, 3, kept)[0]![0]!;
    pieces.push(piece);
    left = without(left, ...piece);
  }
  let spare = wilds;
  const groups: Group[] = [];
  const fragments: Tile[][] = [];
  for (const piece of byNeed(pieces)) {
    const meld = fill(patternOf(piece), okey);
    const holes = meld.length - piece.length;
    if (holes > spare) fragments.push(meld.filter((tile) => tile !== okey));
    else {
      groups.push(meldOf(meld, indicator)!);
      spare -= holes;
    }
  }
  const loose = left.map((face) => tileFor(face, okey)).concat(Array(spare).fill(okey));
  return { groups, fragments, loose: sortTiles(loose) };
}

/** A piece's faces are in rising order. */
function isSet(piece: readonly Face[]): boolean {
  return piece.length > 1 && piece[1]! - piece[0]! >= 13;
}

function endsWithOne(piece: readonly Face[]): boolean {
  return piece.length > 1 && piece[0]! % 13 === 0 && piece[1]! - piece[0]! > 4;
}

/** The length of the shortest meld that holds the piece. */
function sizeOf(piece: readonly Face[]): number {
  if (isSet(piece)) return Math.max(3, piece.length);
  const span = endsWithOne(piece) ? piece[0]! + 13 - piece[1]! : piece.at(-1)! - piece[0]!;
  return Math.max(3, span + 1);
}

function patternOf(piece: readonly Face[]): Pattern {
  const size = sizeOf(piece);
  const pattern: (Face | null)[] = Array(size).fill(null);
  if (isSet(piece)) return pattern.map((_, at) => piece[at] ?? null);
  const start = endsWithOne(piece) ? 14 - size : Math.min(piece[0]! % 13, 13 - size);
  for (const face of piece) pattern[((face % 13) - start + 13) % 13] = face;
  return pattern;
}

function fill(pattern: Pattern, okey: Tile): Tile[] {
  return pattern.map((face) => (face === null ? okey : tileFor(face, okey)));
}

/** The search cuts long runs into short ones. */
function joinRuns(groups: readonly Group[], indicator: Tile): readonly Group[] {
  for (const lower of groups) {
    for (const upper of groups) {
      if (lower === upper || lower.kind !== "run" || upper.kind !== "run") continue;
      const joined = meldOf([...lower.tiles, ...upper.tiles], indicator);
      if (joined === null) continue;
      const rest = groups.filter((group) => group !== upper);
      return joinRuns(rest.with(rest.indexOf(lower), joined), indicator);
    }
  }
  return groups;
}
