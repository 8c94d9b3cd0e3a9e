import type { StrategyNode } from "@pegbox/core/mastermind/solver";
import type { Equilibrium } from "../types.ts";
import { safestMix, wholeNumbers } from "./matrixGame.ts";
import type { Pattern } from "./patterns.ts";
import { guessesFor } from "./trees.ts";

/** Bounds this close have met, but for rounding in the linear program. */
const TOLERANCE = 1e-9;
const STEP = 0.2;

/** How often the setter picks each code of each pattern, in whole numbers. */
export type Weights = readonly number[];

/** The game between the patterns and the trees found so far, and the best proof from below. */
export class Contest {
  private readonly patterns: readonly Pattern[];
  private readonly trees: { tree: StrategyNode; totals: number[] }[] = [];
  private proof: { weights: Weights; cost: number };

  constructor(patterns: readonly Pattern[]) {
    this.patterns = patterns;
    this.proof = { weights: this.evenWeights(), cost: 0 };
  }

  add(tree: StrategyNode): void {
    const totals = this.patterns.map(({ codes }) => sum(codes.map((at) => guessesFor(tree, at))));
    this.trees.push({ tree, totals });
  }

  /** Notes that no tree at all costs less than this against these weights. */
  prove(weights: Weights, cost: number): void {
    const lower = this.proof.cost / this.totalOf(this.proof.weights);
    if (cost / this.totalOf(weights) > lower) this.proof = { weights, cost };
  }

  evenWeights(): Weights {
    return this.patterns.map(() => 1);
  }

  /** The setter's best weights against the trees so far. */
  hardestWeights(): Weights {
    const averages = this.averages();
    const chances = safestMix(this.patterns.map((_, at) => averages.map((each) => -each[at]!)));
    return wholeNumbers(chances.map((chance, at) => chance / this.patterns[at]!.codes.length));
  }

  /** The hardest weights swing wildly. These go only part of the way to them from the best proved. */
  steadyWeights(): Weights {
    const [from, to] = [this.proof.weights, this.hardestWeights()];
    const [stay, go] = [(1 - STEP) / this.totalOf(from), STEP / this.totalOf(to)];
    return wholeNumbers(from.map((weight, at) => stay * weight + go * to[at]!));
  }

  /** What the best of the trees so far costs. */
  costToBeat(weights: Weights): number {
    return Math.min(...this.trees.map(({ totals }) => dot(totals, weights)));
  }

  /** Both bounds are worked out from the mixes themselves, and take nothing on the program's word. */
  result(): Equilibrium {
    const averages = this.averages();
    const chances = safestMix(averages);
    const { weights, cost } = this.proof;
    const total = this.totalOf(weights);
    const setter = this.patterns.map(({ name, codes }, at) => ({
      pattern: name,
      chance: (weights[at]! * codes.length) / total,
      codes: codes.length,
      guesses: sum(averages.map((each, tree) => each[at]! * chances[tree]!)),
    }));
    const lower = cost / total;
    const worst = Math.max(...setter.map(({ guesses }) => guesses));
    const exact = worst - lower < TOLERANCE;
    const upper = exact ? lower : worst;
    const breaker = this.trees
      .map(({ tree }, at) => ({ chance: chances[at]!, tree }))
      .filter(({ chance }) => chance > 0)
      .sort((a, b) => b.chance - a.chance);
    return { value: upper, exact, lower, upper, fraction: [cost, total], setter, breaker };
  }

  private averages(): number[][] {
    return this.trees.map(({ totals }) =>
      totals.map((total, at) => total / this.patterns[at]!.codes.length),
    );
  }

  private totalOf(weights: Weights): number {
    return sum(this.patterns.map(({ codes }, at) => codes.length * weights[at]!));
  }
}

function dot(a: readonly number[], b: readonly number[]): number {
  return sum(a.map((value, at) => value * b[at]!));
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
