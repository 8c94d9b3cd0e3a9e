import { meanInterval } from "../src/statistics/index.ts";
import { mean } from "./regression.ts";

/** One run of a fit or of its check. The same run always gives the same result. */
export interface Run {
  readonly seed: string;
  /** Multiplies the number of games played. */
  readonly scale: number;
  readonly report: (line: string) => void;
}

export interface Fitter<Weights> {
  /** Starts from neutral weights, and never reads the shipped ones. */
  fit(run: Run): Weights;
  /** Plays these weights against the shipped ones, and reports how each did. */
  check(weights: Weights, run: Run): void;
}

export function percentages(rate: number, low: number, high: number): string {
  const [middle, from, to] = [rate, low, high].map((share) => (100 * share).toFixed(2));
  return `${middle}% (95% interval ${from} to ${to}%)`;
}

/** The mean of differences between two players on the same games, with its interval. */
export function pairedGap(gaps: readonly number[]): string {
  return percentages(mean(gaps), ...meanInterval(gaps, [-1, 1]));
}
