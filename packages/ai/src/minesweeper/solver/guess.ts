import {
  type Budget,
  CENSUS_WORK,
  type Census,
  type Piece,
  type Sheet,
  UNKNOWN,
} from "@pegbox/core/minesweeper/solver";
import { type Endgame, solveEndgame } from "./endgame.ts";
import { listLayouts } from "./layouts.ts";
import { canTeach, lookAhead } from "./lookAhead.ts";
import { findForcedToss, findRelief, type Relief } from "./tosses.ts";
import { WEIGHTS, type Weights } from "./weights.ts";

export type Guess =
  | { readonly why: "toss" | "corner" | "look-ahead" | "safest"; readonly spot: number }
  | ({ readonly why: "endgame" | "pocket" } & Endgame);

const MOST_ENDGAME_SPOTS = 64;
const MOST_ENDGAME_LAYOUTS = 5000;
const ENDGAME_WORK = 6_000_000;
const MOST_INTERIOR_CANDIDATES = 12;
const NOTABLE_RELIEF = 0.02;

/** The best spot to try on a sheet where none is safe and all proved mines are decided. */
export function chooseGuess(sheet: Sheet, census: Census, weights: Weights = WEIGHTS): Guess {
  if (!census.exact) return { why: "safest", spot: safest(sheet, census) };
  const toss = findForcedToss(sheet, census);
  if (toss !== null) return { why: "toss", spot: toss };
  if (census.logLayouts < Math.log(MOST_ENDGAME_LAYOUTS) && sheet.unknown <= MOST_ENDGAME_SPOTS) {
    const onEdge = census.pieces.flatMap(spotsOf);
    const inside = sheet.all(UNKNOWN).filter((spot) => census.owner[spot] === 0);
    const count = Math.round(Math.exp(census.logLayouts));
    const endgame = search(sheet, [...onEdge, ...inside], sheet.minesLeft, count);
    if (endgame !== null) return { why: "endgame", ...endgame };
  }
  const sealed = census.pieces.find((piece) => isSealed(sheet, census, piece));
  const pocket = sealed && search(sheet, spotsOf(sealed), sealed.least, sealed.ways[0]!);
  if (pocket) return { why: "pocket", ...pocket };
  const corner = nextCorner(sheet, census);
  return corner === undefined
    ? weighRisks(sheet, census, weights)
    : { why: "corner", spot: corner };
}

/** Until something opens, a second and a third corner win more games than looking ahead expects. */
function nextCorner(sheet: Sheet, census: Census): number | undefined {
  if (!isBarelyBegun(sheet)) return undefined;
  const spot = safest(sheet, census);
  return census.owner[spot] === 0 && sheet.unknownNear[spot] === 3 ? spot : undefined;
}

/** Nothing is known but a number or two. */
export function isBarelyBegun({ board, unknown }: Sheet): boolean {
  return unknown >= board.width * board.height - 2;
}

function weighRisks(sheet: Sheet, census: Census, weights: Weights): Guess {
  const budget = { left: CENSUS_WORK / 2 };
  const relief = findRelief(sheet, census, budget);
  if (relief.free !== null) return { why: "toss", spot: relief.free };
  const [best] = rank(sheet, census, relief, 1, budget, weights);
  return { why: "look-ahead", spot: best?.spot ?? safest(sheet, census) };
}

export interface Contender {
  readonly spot: number;
  readonly score: number;
  readonly relief: number;
}

/** The guesses whose score is within a share of the best one's, best first. */
export function contenders(sheet: Sheet, census: Census, within: number): Contender[] {
  const budget = { left: CENSUS_WORK / 2 };
  return rank(sheet, census, findRelief(sheet, census, budget), within, budget, WEIGHTS);
}

/** Looks ahead from each candidate, the safest first, until none of the rest could come close. */
function rank(
  sheet: Sheet,
  census: Census,
  { of: reliefs }: Relief,
  within: number,
  budget: Budget,
  weights: Weights,
): Contender[] {
  const { chance } = census;
  const hopefuls = candidates(sheet, census, reliefs)
    .map((spot) => ({ spot, hope: hopeOf(chance[spot]!, reliefs.get(spot) ?? 0, weights) }))
    .sort((a, b) => b.hope - a.hope);
  const found: Contender[] = [];
  let bar = 0;
  for (const { spot, hope } of hopefuls) {
    if (hope <= bar || budget.left < 0) break;
    const boost = hope / (1 - chance[spot]!);
    const score = boost * lookAhead(sheet, census, spot, bar / boost, budget, weights);
    // Of guesses that score alike, such as mirror images, the first will do.
    if (score <= bar || found.some((other) => Math.abs(other.score - score) <= 1e-12)) continue;
    found.push({ spot, score, relief: reliefs.get(spot) ?? 0 });
    bar = Math.max(bar, score * within);
  }
  return found.filter(({ score }) => score >= bar).sort((a, b) => b.score - a.score);
}

/** The chance of surviving a spot, with part of what tosses would claim anyway forgiven. */
export function hopeOf(risk: number, relief: number, weights: Weights): number {
  return 1 - risk + weights.relief * Math.min(relief, risk, 1 - risk);
}

function spotsOf(piece: Piece): number[] {
  return piece.boxes.flatMap((box) => box.spots);
}

function search(sheet: Sheet, spots: number[], mines: number, count: number): Endgame | null {
  const budget = { left: ENDGAME_WORK };
  const layouts = listLayouts(sheet, spots, mines, count, budget);
  return layouts && solveEndgame(layouts, budget);
}

/** Nothing outside a sealed piece can tell on it, not even the mine count, so it can be solved alone. */
function isSealed(sheet: Sheet, { owner }: Census, piece: Piece): boolean {
  const small = piece.ways[0]! <= MOST_ENDGAME_LAYOUTS && piece.size <= MOST_ENDGAME_SPOTS;
  if (piece.ways.length > 1 || !small) return false;
  return spotsOf(piece).every((spot) =>
    sheet.near(spot, UNKNOWN).every((other) => owner[other] === owner[spot]),
  );
}

/** Among equals, the spot with the fewest unknown neighbours is the likeliest to open. */
function safest(sheet: Sheet, { chance }: Census): number {
  const { state, unknownNear } = sheet;
  let best = state.indexOf(UNKNOWN);
  for (let spot = best; spot < state.length; spot++) {
    if (state[spot] !== UNKNOWN || chance[spot]! > chance[best]!) continue;
    if (chance[spot]! < chance[best]! || unknownNear[spot]! < unknownNear[best]!) best = spot;
  }
  return best;
}

/** The spots of the pieces, and the few of the interior with the fewest interior neighbours. */
export function candidates(
  sheet: Sheet,
  census: Census,
  relieved: ReadonlyMap<number, number>,
): number[] {
  const { state, around, unknownNear } = sheet;
  const { owner } = census;
  const chosen: number[] = [];
  const byStrangers: number[][] = [[], [], [], [], [], [], [], [], []];
  const kinds = new Set<number>();
  for (let spot = 0; spot < state.length; spot++) {
    if (state[spot] !== UNKNOWN) continue;
    if (owner[spot] !== 0 || (relieved.get(spot) ?? 0) > NOTABLE_RELIEF) {
      if (canTeach(sheet, spot)) chosen.push(spot);
      continue;
    }
    let strangers = unknownNear[spot]!;
    if (strangers === 0) continue;
    for (let side = 0; side < 8; side++) if (owner[spot + around[side]!] !== 0) strangers--;
    // Far from every clue, spots with as many neighbours are alike.
    if (strangers === unknownNear[spot] && !relieved.has(spot)) {
      if (kinds.has(strangers)) continue;
      kinds.add(strangers);
    }
    byStrangers[strangers]!.push(spot);
  }
  return chosen.concat(byStrangers.flat().slice(0, MOST_INTERIOR_CANDIDATES));
}
