// Wherever the weights decide a guess, its closest rivals are played out on the same board too.
import { BURIED_MINE, type Ground } from "@pegbox/core/minesweeper";
import { CENSUS_WORK, type Census, type Sheet, under } from "@pegbox/core/minesweeper/solver";
import { candidates, hopeOf } from "../../src/minesweeper/solver/guess.ts";
import { lookAhead } from "../../src/minesweeper/solver/lookAhead.ts";
import { findRelief } from "../../src/minesweeper/solver/tosses.ts";
import type { Weights } from "../../src/minesweeper/solver/weights.ts";
import { playExpert } from "./games.ts";

/** For each weight, a change that would be notable. Slopes and the ridge are in these units. */
export const STEPS: Weights = {
  secondChoice: 0.25,
  lingering: 0.25,
  perMine: 0.01,
  stall: 0.01,
  mute: -0.25,
  relief: 0.25,
};

export const NAMES = Object.keys(STEPS) as (keyof Weights)[];

const MOST_CANDIDATES = 10;
const MOST_RIVALS = 4;

/** A guess that might have been made. */
export interface Rival {
  readonly spot: number;
  readonly safety: number;
  readonly survived: boolean;
  readonly score: number;
  /** What a step in each weight adds to the score. */
  readonly slopes: readonly number[];
  readonly won: boolean;
}

/** The rivals at each such guess of one game. */
export function rivalsIn(ground: Ground, weights: Weights): Rival[][] {
  const forks: { before: readonly number[]; rivals: Omit<Rival, "won">[] }[] = [];
  const game = playExpert(ground, weights, {
    watch: (sheet, census, before) =>
      forks.push({ before, rivals: rivalsOn(sheet, census, ground, weights) }),
  });
  const winsAfter = (before: readonly number[], spot: number): boolean =>
    spot === game.guesses[before.length]
      ? game.won
      : playExpert(ground, weights, { opening: [...before, spot] }).won;
  return forks.map(({ before, rivals }) =>
    rivals.map((rival) => ({ ...rival, won: rival.survived && winsAfter(before, rival.spot) })),
  );
}

function rivalsOn(
  sheet: Sheet,
  census: Census,
  ground: Ground,
  weights: Weights,
): Omit<Rival, "won">[] {
  const relief = findRelief(sheet, census, { left: CENSUS_WORK }).of;
  const safetyOf = (spot: number): number => 1 - census.chance[spot]!;
  const scoreOf = (spot: number, tried: Weights): number =>
    (hopeOf(census.chance[spot]!, relief.get(spot) ?? 0, tried) / safetyOf(spot)) *
    lookAhead(sheet, census, spot, 0, { left: CENSUS_WORK }, tried);
  return candidates(sheet, census, relief)
    .sort((a, b) => safetyOf(b) - safetyOf(a))
    .slice(0, MOST_CANDIDATES)
    .map((spot) => ({ spot, score: scoreOf(spot, weights) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_RIVALS)
    .map(({ spot, score }) => ({
      spot,
      score,
      safety: safetyOf(spot),
      survived: under(sheet, ground, spot) !== BURIED_MINE,
      slopes: NAMES.map(
        (name) => scoreOf(spot, { ...weights, [name]: weights[name] + STEPS[name] }) - score,
      ),
    }));
}
