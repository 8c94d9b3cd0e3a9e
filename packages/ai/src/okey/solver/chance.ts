import type { ChanceWeights } from "../weights.ts";
import type { Prospect } from "./survey.ts";

/** Keeps the logarithm of a dead wait finite. */
const TRACE = 1e-7;

/** The chance that a rack of 14 wins the hand. `lateness` runs from 0 at the deal to 1. */
export function chanceOf(
  prospect: Readonly<Prospect>,
  wilds: number,
  lateness: number,
  fits: readonly ChanceWeights[],
): number {
  if (prospect.distance === 0) return 1;
  const fit = fits[Math.min(prospect.distance, fits.length) - 1]!;
  return 1 / (1 + Math.exp(-logOddsOf(prospect, wilds, lateness, fit)));
}

export function logOddsOf(
  { near, far, heaviest, width }: Readonly<Prospect>,
  wilds: number,
  lateness: number,
  fit: ChanceWeights,
): number {
  return (
    fit.base +
    fit.routes * Math.log(near + far + TRACE) +
    fit.near * Math.log(near + TRACE) +
    fit.heaviest * Math.log(heaviest + TRACE / 10) +
    fit.width * Math.log(width + 0.5) +
    fit.okey * wilds +
    fit.late * lateness
  );
}
