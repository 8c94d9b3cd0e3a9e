import { solve } from "yalps";

const PRECISION = 1e-12;

/**
 * The mix of columns whose worst row is least, for a matrix of positive or negative costs.
 * Transposed and negated, it gives the other player's mix.
 */
export function safestMix(columns: readonly (readonly number[])[]): number[] {
  // With all costs positive, the largest total that keeps each row within 1 is the mix, scaled.
  const shift = 1 - Math.min(...columns.flat());
  const { status, variables } = solve<number, number | "total">(
    {
      direction: "maximize",
      objective: "total",
      constraints: columns[0]!.map((_, row) => [row, { max: 1 }] as const),
      variables: columns.map((costs, column) => [
        column,
        [["total", 1], ...costs.map((cost, row) => [row, cost + shift] as const)],
      ]),
    },
    { precision: PRECISION, includeZeroVariables: true, checkCycles: true },
  );
  if (status !== "optimal") throw new Error(`The linear program ended as ${status}`);
  const amounts = variables.map(([, amount]) => (amount < 100 * PRECISION ? 0 : amount));
  const total = amounts.reduce((sum, amount) => sum + amount);
  return amounts.map((amount) => amount / total);
}

const LARGEST_NEAT = 100_000;
const FINEST = 1e10;

/** Whole numbers in the same proportions: the smallest that fit, or else very large ones. */
export function wholeNumbers(amounts: readonly number[]): number[] {
  const largest = Math.max(...amounts);
  const ratios = amounts.map((amount) => amount / largest);
  const fits = (scale: number): boolean =>
    ratios.every((ratio) => Math.abs(ratio - Math.round(ratio * scale) / scale) < 1e-9);
  let scale = 1;
  while (scale <= LARGEST_NEAT && !fits(scale)) scale++;
  return ratios.map((ratio) => Math.round(ratio * (scale > LARGEST_NEAT ? FINEST : scale)));
}
