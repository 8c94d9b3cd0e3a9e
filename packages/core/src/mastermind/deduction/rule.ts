import type { Message } from "@pegbox/messages";
import type { Feedback } from "../feedback.ts";
import type { Row } from "../row.ts";
import { type Fact, type Facts, without } from "./facts.ts";
import { type Knowledge, NO, OPEN, YES } from "./knowledge.ts";

/** A row, as facts. */
export interface Clue extends Feedback {
  readonly index: number;
  /** Its number on the board, from 1. */
  readonly row: number;
  /** Its key pegs, black and white together. */
  readonly keys: number;
  readonly pegs: readonly Fact[];
  readonly copies: readonly Fact[];
  /** The copies that the guess does not have. */
  readonly missing: readonly Fact[];
}

export function clueOf(facts: Facts, { guess, feedback }: Row, index: number): Clue {
  const copies = facts.copiesIn(guess);
  return {
    ...feedback,
    index,
    row: index + 1,
    keys: feedback.black + feedback.white,
    pegs: facts.pegsIn(guess),
    copies,
    missing: without(facts.copies, copies),
  };
}

/** An argument, and the open facts that it settles. */
export interface Finding {
  /** The rows that it reads. */
  readonly rows: readonly number[];
  /** The known facts that it rests on. */
  readonly used: readonly Fact[];
  readonly yes: readonly Fact[];
  readonly no: readonly Fact[];
  /** The facts that it speaks of, whose pegs are lit. */
  readonly shown: readonly Fact[];
  /** Its sentences, given its conclusions as clauses. */
  word(facts: readonly Message[]): Message[];
}

/** One kind of argument, about particular rows. Null when it has nothing new to say. */
export type Rule = (known: Knowledge) => Finding | null;

/** The rows that a finding reads, and those behind the facts that it uses, in order. */
export function citedBy(
  known: Knowledge,
  { rows, used }: Pick<Finding, "rows" | "used">,
): number[] {
  const cited = new Set(rows);
  for (const fact of used) for (const row of known.sourcesOf(fact)) cited.add(row);
  return [...cited].sort((a, b) => a - b);
}

export function apply(known: Knowledge, finding: Finding): void {
  const rows = citedBy(known, finding);
  for (const fact of finding.yes) known.learn(fact, YES, rows);
  for (const fact of finding.no) known.learn(fact, NO, rows);
}

/** The true facts among `gains`, less the true facts among `losses`, come to `total`. */
interface Sum {
  readonly gains?: readonly Fact[];
  readonly losses?: readonly Fact[];
  readonly total: number;
}

interface Reached {
  /** The gains that can still be true. */
  readonly left: readonly Fact[];
  /** The losses that are known to be true. */
  readonly found: readonly Fact[];
  readonly facts: readonly Message[];
}

/** When a sum can only just be reached, every open gain is true and every open loss is false. */
export function sumRule(
  clues: readonly Clue[],
  { gains = [], losses = [], total }: Sum,
  word: (reached: Reached) => Message | Message[],
): Rule {
  const rows = clues.map(({ index }) => index);
  return (known) => {
    if (gains.length - known.count(gains, NO) - known.count(losses, YES) !== total) return null;
    if (known.count(gains, OPEN) + known.count(losses, OPEN) === 0) return null;
    const left = known.possible(gains);
    const found = known.those(losses, YES);
    const no = known.those(losses, OPEN);
    return {
      rows,
      used: [...known.those(gains, NO), ...found],
      yes: known.those(gains, OPEN),
      no,
      shown: [...left, ...found, ...no],
      word: (facts) => [word({ left, found, facts })].flat(),
    };
  };
}
