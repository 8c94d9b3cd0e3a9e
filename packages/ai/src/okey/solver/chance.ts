import type { Prospect } from "./survey.ts";

/**
 * Log-odds of winning the hand, for distances 1, 2, 3, and 4 or more. They were fitted by least
 * squares to what a turn's lookahead makes of the same racks: see docs/okey-solver.md.
 */
const FITS = [
  { base: -0.4, routes: 0.28, near: -0.2, heaviest: 0.02, width: 0.85, okey: 0.05, late: -2.18 },
  { base: 0.96, routes: 0.35, near: -0.13, heaviest: 0.1, width: 0.25, okey: 0.09, late: -3.02 },
  { base: 1.19, routes: 0.38, near: -0.1, heaviest: 0.03, width: 0.1, okey: 0.1, late: -3.57 },
  { base: 1.24, routes: 0.32, near: -0.06, heaviest: 0, width: 0.01, okey: 0.13, late: -4.09 },
] as const;

/** Keeps the logarithm of a dead wait finite. */
const TRACE = 1e-7;

/** The chance that a rack of 14 wins the hand. `lateness` runs from 0 at the deal to 1. */
export function chanceOf(prospect: Readonly<Prospect>, wilds: number, lateness: number): number {
  const { distance, near, far, heaviest, width } = prospect;
  if (distance === 0) return 1;
  const fit = FITS[Math.min(distance, FITS.length) - 1]!;
  const odds =
    fit.base +
    fit.routes * Math.log(near + far + TRACE) +
    fit.near * Math.log(near + TRACE) +
    fit.heaviest * Math.log(heaviest + TRACE / 10) +
    fit.width * Math.log(width + 0.5) +
    fit.okey * wilds +
    fit.late * lateness;
  return 1 / (1 + Math.exp(-odds));
}
