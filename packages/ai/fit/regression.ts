import { Matrix, solve } from "ml-matrix";

export interface Row {
  readonly features: readonly number[];
  readonly target: number;
  /** Added to the weighted features, with no weight of its own. */
  readonly offset?: number;
}

/** What is expected of a row whose features add up to `sum`, and the slope of that. */
export type Link = (sum: number) => readonly [mean: number, slope: number];

export const linear: Link = (sum) => [sum, 1];

export const poisson: Link = (sum) => [Math.exp(sum), Math.exp(sum)];

export const logistic: Link = (sum) => {
  const mean = 1 / (1 + Math.exp(-sum));
  return [mean, mean * (1 - mean)];
};

const MOST_STEPS = 12;
const SETTLED = 1e-3;

/**
 * The likeliest weights, by Newton's method from all zeros. `ridge` pulls towards zero, so a weight
 * that the rows say little about stays there.
 */
export function regress(rows: readonly Row[], link: Link, ridge = 1): number[] {
  let weights = rows[0]?.features.map(() => 0) ?? [];
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const step = newtonStep(rows, link, ridge, weights);
    weights = weights.map((weight, at) => weight + step[at]!);
    if (link === linear || step.every((change) => Math.abs(change) < SETTLED)) break;
  }
  return weights;
}

function newtonStep(rows: readonly Row[], link: Link, ridge: number, weights: number[]): number[] {
  const size = weights.length;
  const gradient = weights.map((weight) => -ridge * weight);
  const curvature = Matrix.eye(size, size, ridge).to2DArray();
  for (const { features, target, offset = 0 } of rows) {
    const [mean, slope] = link(offset + dot(features, weights));
    for (let one = 0; one < size; one++) {
      const value = features[one]!;
      if (value === 0) continue;
      gradient[one]! += value * (target - mean);
      const line = curvature[one]!;
      for (let other = 0; other < size; other++) line[other]! += slope * value * features[other]!;
    }
  }
  return solve(curvature, Matrix.columnVector(gradient)).to1DArray();
}

export function dot(a: readonly number[], b: readonly number[]): number {
  return a.reduce((total, value, at) => total + value * b[at]!, 0);
}

export function mean(values: readonly number[]): number {
  return values.reduce((a, b) => a + b, 0) / values.length;
}
