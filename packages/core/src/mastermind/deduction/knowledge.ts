import { type Fact, type Facts, isPeg } from "./facts.ts";

export const YES = 1;
export const NO = -1;
export const OPEN = 0;

export type Truth = typeof YES | typeof NO | typeof OPEN;

const NO_ROWS: readonly number[] = [];

/**
 * What the steps so far have shown. A reader keeps only a grid of the colours left in each place,
 * so a copy fact that the grid does not show remembers its rows, and whatever uses it cites them.
 */
export class Knowledge {
  readonly facts: Facts;
  private readonly truths: Int8Array;
  private readonly sources: (readonly number[])[];

  constructor(facts: Facts, from?: Knowledge) {
    this.facts = facts;
    this.truths = from?.truths.slice() ?? new Int8Array(facts.all.length);
    this.sources = from?.sources.slice() ?? facts.all.map(() => NO_ROWS);
  }

  clone(): Knowledge {
    return new Knowledge(this.facts, this);
  }

  truthOf(fact: Fact): Truth {
    return this.truths[fact.id] as Truth;
  }

  sourcesOf(fact: Fact): readonly number[] {
    return this.sources[fact.id] ?? NO_ROWS;
  }

  count(facts: readonly Fact[], truth: Truth): number {
    let count = 0;
    for (const fact of facts) if (this.truths[fact.id] === truth) count++;
    return count;
  }

  those(facts: readonly Fact[], truth: Truth): Fact[] {
    return facts.filter((fact) => this.truths[fact.id] === truth);
  }

  possible(facts: readonly Fact[]): Fact[] {
    return facts.filter((fact) => this.truths[fact.id] !== NO);
  }

  isSolved(): boolean {
    return this.count(this.facts.pegs, YES) === this.facts.board.pegs;
  }

  /** Notes an open fact, and what goes without saying: a place holds one peg, and so on. */
  learn(fact: Fact, truth: Truth, rows: readonly number[] = NO_ROWS): void {
    if (this.truthOf(fact) !== OPEN) return;
    if (isPeg(fact)) this.learnPeg(fact, truth);
    else this.learnCopy(fact, truth, rows);
  }

  private learnPeg(fact: Fact, truth: Truth): void {
    const { facts } = this;
    const pegs = facts.pegsOf(fact.colour);
    this.truths[fact.id] = truth;
    if (truth === YES) {
      for (const rival of facts.byPlace[fact.place] ?? []) this.learn(rival, NO);
      if (!facts.board.repeats) for (const twin of pegs) this.learn(twin, NO);
    }
    const least = this.count(pegs, YES);
    const most = pegs.length - this.count(pegs, NO);
    for (const copy of facts.copiesOf(fact.colour)) {
      const shown = copy.copy <= least ? YES : copy.copy > most ? NO : OPEN;
      if (shown === OPEN || this.truthOf(copy) === -shown) continue;
      this.truths[copy.id] = shown;
      this.sources[copy.id] = NO_ROWS;
    }
  }

  private learnCopy(fact: Fact, truth: Truth, rows: readonly number[]): void {
    for (const other of this.facts.copiesOf(fact.colour)) {
      const follows = truth === YES ? other.copy <= fact.copy : other.copy >= fact.copy;
      if (!follows || this.truthOf(other) !== OPEN) continue;
      this.truths[other.id] = truth;
      this.sources[other.id] = rows;
    }
    if (truth === NO && fact.copy === 1) {
      for (const peg of this.facts.pegsOf(fact.colour)) this.learn(peg, NO);
    }
  }
}
