// A branch and bound for the tree with the least cost: the sum over codes of weight times guesses.
// Weights are whole numbers, so costs are exact.
import type { StrategyNode } from "@pegbox/core/mastermind/solver";
import type { Candidates, ReplyTable } from "./guesses.ts";
import { growTree } from "./trees.ts";

/** Codes, heaviest first. */
type CodeSet = readonly number[];

/** What is known of a set's least cost. */
interface Entry {
  lower: number;
  /** The guess that reaches `lower`, once the set is solved. */
  guess: number | undefined;
  surveyed: boolean;
  /** No guess leaves more parts than this, here or in any subset. */
  branches: number;
}

interface Lead {
  readonly guess: number;
  readonly bound: number;
}

/** Work is counted in replies looked up, so that results repeat. */
export interface Meter {
  /** May throw, which stops the search and leaves all that it knows sound. */
  spend(work: number): void;
}

export class WeightedSearch {
  private readonly table: ReplyTable;
  private readonly first: Candidates;
  private readonly weights: Float64Array;
  private readonly width: number;
  private readonly meter: Meter;
  private readonly everyCode: CodeSet;
  private readonly memo = new Map<string, Entry>();
  private readonly sizes: Int32Array;
  private readonly depths: Float64Array[] = [];

  /** With a finite `width` it tries only so many guesses a set, and its bounds prove nothing. */
  constructor(
    { table, first, meter }: { table: ReplyTable; first: Candidates; meter: Meter },
    weights: readonly number[],
    width: number,
  ) {
    this.table = table;
    this.first = first;
    this.meter = meter;
    this.weights = Float64Array.from(weights);
    this.width = width;
    this.everyCode = this.heaviestFirst([...weights.keys()]);
    this.sizes = new Int32Array(table.kindsOfReply);
  }

  /** The least cost if that is under the budget, or else a lower bound of at least the budget. */
  leastCost(budget: number): number {
    const entry = this.entryOf(this.everyCode, this.table.kindsOfReply - 1);
    this.solve(this.everyCode, entry, this.first, budget);
    return entry.lower;
  }

  /** The tree of the least cost, once that has come in under a budget. */
  tree(): StrategyNode {
    const { codes } = this.table;
    const numbers = new Map(codes.map((code, index) => [code, index]));
    return growTree(codes, (left) => {
      const set = this.heaviestFirst(left.map((code) => numbers.get(code)!));
      return codes[this.entryOf(set, 1).guess!]!;
    });
  }

  private solve(set: CodeSet, entry: Entry, candidates: Candidates, budget: number): void {
    if (entry.guess !== undefined || entry.lower >= budget) return;
    const leads = this.survey(set, entry, candidates, budget);
    if (entry.guess !== undefined) return;
    leads.sort((a, b) => a.bound - b.bound);
    let least = budget;
    for (const { guess, bound } of leads.slice(0, this.width)) {
      if (bound >= least) break;
      const cost = this.costOf(set, entry.branches, guess, candidates.after(guess), least);
      if (cost >= least) continue;
      least = cost;
      entry.guess = guess;
    }
    entry.lower = entry.guess === undefined ? Math.max(entry.lower, budget) : least;
  }

  /** The cost of a guess with best play afterwards, or any bound that reaches the budget. */
  private costOf(
    set: CodeSet,
    branches: number,
    guess: number,
    next: Candidates,
    budget: number,
  ): number {
    const parts = this.split(set, guess).map((codes) => ({
      codes,
      entry: this.entryOf(codes, branches),
    }));
    let cost = this.weightOf(set);
    for (const { entry } of parts) cost += entry.lower;
    // A glance at every part often rules the guess out before any has to be solved.
    for (const { codes, entry } of parts) {
      if (cost >= budget) return cost;
      if (entry.surveyed) continue;
      cost -= entry.lower;
      this.survey(codes, entry, next, 0);
      cost += entry.lower;
    }
    for (const { codes, entry } of parts.reverse()) {
      if (cost >= budget) return cost;
      cost -= entry.lower;
      this.solve(codes, entry, next, budget - cost);
      cost += entry.lower;
    }
    return cost;
  }

  /** Bounds every guess, and so the set. Returns the guesses that might come in under the budget. */
  private survey(set: CodeSet, entry: Entry, { guesses }: Candidates, budget: number): Lead[] {
    entry.surveyed = true;
    if (this.solveAtOnce(set, entry)) return [];
    const { sizes } = this;
    const { replies, codes } = this.table;
    const weights = Float64Array.from(set, (code) => this.weights[code]!);
    // Scoring is symmetric, and the codes' rows can be read from end to end.
    const rows = Int32Array.from(set, (code) => code * codes.length);
    const depths = this.depthsFor(entry.branches);
    const weight = this.weightOf(set);
    const leads: Lead[] = [];
    let least = Number.POSITIVE_INFINITY;
    let branches = 1;
    this.meter.spend(guesses.length * (set.length + sizes.length));
    for (let index = 0; index < guesses.length; index++) {
      const guess = guesses[index]!;
      let bound = weight;
      for (let rank = 0; rank < set.length; rank++) {
        bound += weights[rank]! * depths[sizes[replies[rows[rank]! + guess]!]!++]!;
      }
      const mayWin = sizes[0] === 1;
      sizes[0] = 0;
      let parts = 0;
      for (let reply = 1; reply < sizes.length; reply++) {
        parts += -sizes[reply]! >>> 31;
        sizes[reply] = 0;
      }
      if (mayWin) bound -= this.weights[guess]!;
      else if (parts === 1) continue;
      if (parts > branches) branches = parts;
      if (bound < least) least = bound;
      if (bound < budget) leads.push({ guess, bound });
    }
    entry.branches = branches;
    entry.lower = Math.max(entry.lower, least, this.perfectCost(set, branches));
    return leads;
  }

  /** Nothing beats one of the heaviest codes that tells all the others apart. */
  private solveAtOnce(set: CodeSet, entry: Entry): boolean {
    if (set.length > entry.branches + 1) return false;
    const heaviest = this.weights[set[0]!]!;
    entry.guess = set.find(
      (guess) => this.weights[guess] === heaviest && this.split(set, guess)[0]!.length === 1,
    );
    if (entry.guess === undefined) return false;
    entry.lower = 2 * this.weightOf(set) - heaviest;
    return true;
  }

  private entryOf(set: CodeSet, branches: number): Entry {
    if (set.length <= 2) {
      return { lower: this.perfectCost(set, 1), guess: set[0], surveyed: true, branches: 1 };
    }
    const key = String.fromCharCode(...set);
    let entry = this.memo.get(key);
    if (entry === undefined) {
      entry = {
        lower: this.perfectCost(set, branches),
        guess: undefined,
        surveyed: false,
        branches,
      };
      this.memo.set(key, entry);
    }
    return entry;
  }

  /** A lower bound: the cost if every guess won and branched fully, with the heaviest on top. */
  private perfectCost(set: CodeSet, branches: number): number {
    const depths = this.depthsFor(branches);
    return set.reduce((cost, code, rank) => cost + this.weights[code]! * depths[rank]!, 0);
  }

  /** The depth of each node of such a tree, from the top down. */
  private depthsFor(branches: number): Float64Array {
    let depths = this.depths[branches];
    if (depths === undefined) {
      depths = new Float64Array(this.table.codes.length).fill(1);
      for (let node = 1; node < depths.length; node++) {
        depths[node] = depths[Math.floor((node - 1) / branches)]! + 1;
      }
      this.depths[branches] = depths;
    }
    return depths;
  }

  /** What may be left after a guess that does not win, largest first. */
  private split(set: CodeSet, guess: number): CodeSet[] {
    const { replies, codes, kindsOfReply } = this.table;
    const byReply: (number[] | undefined)[] = new Array(kindsOfReply);
    const parts: number[][] = [];
    this.meter.spend(40 * (set.length + kindsOfReply));
    for (const code of set) {
      if (code === guess) continue;
      const reply = replies[guess * codes.length + code]!;
      const part = byReply[reply];
      if (part !== undefined) part.push(code);
      else byReply[reply] = parts[parts.push([code]) - 1];
    }
    return parts.sort((a, b) => b.length - a.length);
  }

  private weightOf(set: CodeSet): number {
    return set.reduce((sum, code) => sum + this.weights[code]!, 0);
  }

  private heaviestFirst(codes: number[]): CodeSet {
    return codes.sort((a, b) => this.weights[b]! - this.weights[a]! || a - b);
  }
}
