import { ok, type Result, refuse, unwrap } from "@pegbox/core";
import { type Board, codeCount } from "@pegbox/core/mastermind";
import { exactWork } from "@pegbox/core/mastermind/reach";
import { checkStrategy, planStrategy } from "@pegbox/core/mastermind/solver";
import { m } from "@pegbox/messages/mastermind-equilibrium";
import type { Equilibrium } from "../types.ts";
import { Contest, type Weights } from "./contest.ts";
import { Candidates, ReplyTable } from "./guesses.ts";
import { patternOf, patternsOf } from "./patterns.ts";
import { WeightedSearch } from "./weightedSearch.ts";

/** Four pegs and seven colours, and Bulls and Cows. */
const MOST_CODES = { repeats: 2401, none: 5040 };
/** About half a minute. */
const USUAL_WORK = 4e9;
/** Of the work, the share that may go by before each stage must end. */
const SHARES = { settle: 0.6, gather: 0.85 };
/** Guesses tried on each set, where exact searches have proved too dear. */
const WIDTHS = [1, 3, 10, 30];
const EVERY_GUESS = Number.POSITIVE_INFINITY;
const OUT_OF_WORK = new Error("The search has used up its work.");

export interface EquilibriumOptions {
  /** Replies to look up before settling for bounds, on a board with repeats. */
  readonly work?: number | undefined;
  readonly onProgress?: ((fraction: number) => void) | undefined;
}

/** Solves the game between setter and breaker, with no limit on turns. Refuses with "too-large". */
export function solveEquilibrium(
  board: Board,
  { work = USUAL_WORK, onProgress }: EquilibriumOptions = {},
): Result<Equilibrium> {
  const codes = codeCount(board);
  const most = board.repeats ? MOST_CODES.repeats : MOST_CODES.none;
  if (codes > most) {
    return refuse("too-large", m.tooLarge({ codes, most, repeats: board.repeats }));
  }
  if (board.repeats) return ok(solveByPattern(board, work, onProgress));
  if (!checkStrategy(board, "optimal").ok) return refuse("too-large", m.outOfReach());

  // All codes have one pattern, so the optimal tree settles both sides.
  const contest = new Contest(patternsOf(board));
  addOptimalTree(contest, board, onProgress);
  return ok(contest.result());
}

/** The kernel is far quicker than the weighted search, but only where all codes weigh the same. */
function addOptimalTree(
  contest: Contest,
  board: Board,
  onProgress?: EquilibriumOptions["onProgress"],
): void {
  const { tree, total } = unwrap(planStrategy(board, "optimal", { onProgress }));
  contest.add(tree);
  contest.prove(contest.evenWeights(), total);
}

/** The setter finds the weights hardest for the trees so far, and the breaker a tree to meet them. */
function solveByPattern(
  board: Board,
  work: number,
  onProgress: EquilibriumOptions["onProgress"],
): Equilibrium {
  const patterns = patternsOf(board);
  const contest = new Contest(patterns);
  const table = new ReplyTable(board);
  const kinds = table.codes.map((code) => patterns.findIndex((at) => at.name === patternOf(code)));
  const even = contest.evenWeights();
  let spent = 0;
  let allowed = Number.POSITIVE_INFINITY;
  let reported = 0;
  const tools = { table, first: Candidates.first(board, table), meter: { spend } };

  function spend(more: number): void {
    spent += more;
    if (spent > allowed) throw OUT_OF_WORK;
    if (spent - reported < work / 200) return;
    reported = spent;
    onProgress?.(Math.min(spent / work, 1));
  }

  function within(share: number, stage: () => void): void {
    if (contest.result().exact) return;
    allowed = share * work;
    try {
      stage();
    } catch (error) {
      if (error !== OUT_OF_WORK) throw error;
    }
  }

  function searchFor(weights: Weights, width: number): WeightedSearch {
    const byCode = kinds.map((kind) => weights[kind]!);
    return new WeightedSearch(tools, byCode, width);
  }

  /** Whether it found a tree that beats all the others against these weights. */
  function improve(weights: Weights, width: number): boolean {
    const budget = contest.costToBeat(weights);
    const search = searchFor(weights, width);
    const cost = search.leastCost(budget);
    if (width === EVERY_GUESS) contest.prove(weights, cost);
    if (cost < budget) contest.add(search.tree());
    return cost < budget;
  }

  /** Ends when no tree at all does better against the hardest weights: the bounds have met. */
  function settle(): void {
    improve(even, EVERY_GUESS);
    while (!contest.result().exact) {
      if (improve(contest.steadyWeights(), EVERY_GUESS) || contest.result().exact) continue;
      if (!improve(contest.hardestWeights(), EVERY_GUESS)) return;
    }
  }

  function gather(): void {
    for (const width of WIDTHS) while (improve(contest.hardestWeights(), width));
  }

  /** Proves ever higher bounds, each dearer than the last. */
  function climb(): void {
    const weights = contest.hardestWeights();
    const upper = contest.costToBeat(weights);
    const search = searchFor(weights, EVERY_GUESS);
    for (let lower = search.leastCost(0); lower < upper; ) {
      const budget = lower + Math.ceil((upper - lower) / 6);
      lower = search.leastCost(budget);
      contest.prove(weights, lower);
      if (lower < budget) return;
    }
  }

  // However little work is allowed, each side must have a bound.
  improve(even, 1);
  contest.prove(even, searchFor(even, EVERY_GUESS).leastCost(0));
  within(SHARES.settle, settle);
  if (!contest.result().exact && exactWork(board, table.codes.length) < work / 4) {
    addOptimalTree(contest, board);
  }
  within(SHARES.gather, gather);
  within(1, climb);
  onProgress?.(1);
  return contest.result();
}
