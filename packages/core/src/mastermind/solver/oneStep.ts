import type { Engine } from "./engine.ts";
import type { CodeId, CodeSet } from "./kernel.ts";

/** In the order that the kernel numbers them. */
const WEIGHTED = ["most-parts", "expected-size", "entropy"] as const;

export type OneStep = "minimax" | (typeof WEIGHTED)[number];

/** A one-step strategy, ready for this set and its subsets. */
export function oneStep(
  { kernel }: Engine,
  strategy: OneStep,
  root: CodeSet,
): (set: CodeSet) => CodeId {
  kernel.numberBlends();
  if (strategy === "minimax") return kernel.leastLargest;
  const weights = kernel.partWeights(WEIGHTED.indexOf(strategy), kernel.sizeOf(root));
  return (set) => kernel.leastWeighted(set, weights);
}
