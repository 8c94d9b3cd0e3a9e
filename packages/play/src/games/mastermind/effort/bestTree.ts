import { formatFeedback, type Row } from "@pegbox/core/mastermind";
import type { Opening, Plan } from "@pegbox/core/mastermind/solver";

/** The best plan found so far for each answer to each opening, and so the best whole plan. */
export class BestTree {
  private readonly openings: readonly Opening[];
  private readonly branches = new Map<string, Plan>();
  private readonly limit: number;

  constructor(openings: readonly Opening[], maxGuesses: number | undefined) {
    this.openings = openings;
    this.limit = maxGuesses ?? Number.POSITIVE_INFINITY;
  }

  add(row: Row, branch: Plan): void {
    const known = this.branches.get(keyOf(row));
    if (known === undefined || compare(branch, known, this.limit - 1) < 0) {
      this.branches.set(keyOf(row), branch);
    }
  }

  /** Undefined until some opening has all its branches. */
  plan(): Plan | undefined {
    const plans = this.openings.flatMap((opening) => this.join(opening) ?? []);
    return plans.sort((a, b) => compare(a, b, this.limit))[0];
  }

  /** The openings that have done best. Those without a whole plan come first, to be given their turn. */
  leaders(count: number): Opening[] {
    return this.openings
      .map((opening) => ({ opening, plan: this.join(opening) }))
      .sort(({ plan: a }, { plan: b }) =>
        a && b ? compare(a, b, this.limit) : Number(a !== undefined) - Number(b !== undefined),
      )
      .slice(0, count)
      .map(({ opening }) => opening);
  }

  private join({ guess, branches }: Opening): Plan | undefined {
    const histogram = [1];
    const replies: Record<string, Plan["tree"]> = {};
    for (const { row } of branches) {
      const branch = this.branches.get(keyOf(row));
      if (branch === undefined) return undefined;
      replies[formatFeedback(row.feedback)] = branch.tree;
      branch.histogram.forEach((codes, index) => {
        histogram[index + 1] = (histogram[index + 1] ?? 0) + codes;
      });
    }
    const total = histogram.reduce((sum, codes, index) => sum + codes * (index + 1), 0);
    return { total, worst: histogram.length, histogram, tree: { guess, replies } };
  }
}

function keyOf({ guess, feedback }: Row): string {
  return `${guess}=${formatFeedback(feedback)}`;
}

/** Keeping to the limit comes before a lower total. */
function compare(a: Plan, b: Plan, limit: number): number {
  return Math.max(a.worst, limit) - Math.max(b.worst, limit) || a.total - b.total;
}
