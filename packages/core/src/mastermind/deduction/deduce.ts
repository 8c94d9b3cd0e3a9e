import { type Message, say } from "@pegbox/messages";
import { m } from "@pegbox/messages/mastermind-steps";
import type { Code, Colour } from "../code.ts";
import type { Row } from "../row.ts";
import type { Board } from "../rules.ts";
import { findClash } from "./clash.ts";
import { Facts, isPeg, without } from "./facts.ts";
import { Knowledge, NO, OPEN, YES } from "./knowledge.ts";
import type { Level } from "./level.ts";
import { countingRules, placeRules } from "./noRow.ts";
import { oneRowRules } from "./oneRow.ts";
import { apply, type Clue, citedBy, clueOf, type Finding, type Rule } from "./rule.ts";
import { bestRefutation, nestedRule, type Reasoning, supposable } from "./suppose.ts";
import { twoRowRules } from "./twoRows.ts";
import { clausesOf } from "./words.ts";

/** One argument. It follows from its rows and from what the steps before it ruled out. */
export interface Step {
  readonly kind: "read" | "compare" | "suppose";
  readonly sentences: readonly Message[];
  /** The rows that it uses, from 0. */
  readonly rows: readonly number[];
  /** The pegs that it speaks of. */
  readonly lit: readonly (readonly [row: number, place: number])[];
  readonly ruledOut: readonly (readonly [place: number, colour: Colour])[];
}

export interface Deduction {
  readonly steps: readonly Step[];
  /** What the steps come to, in a sentence. Null when they settle no peg and no colour. */
  readonly summary: Message | null;
  /** The code, when the steps reach it. */
  readonly code: Code | null;
}

export interface DeduceOptions {
  /** `easy` steps use one row and `medium` ones two. `hard`, the default, may also suppose. */
  readonly level?: Level;
  /** Speaks of the colours as the digits 1–9 and 0, which count along the palette. */
  readonly inDigits?: boolean;
  /** How many arguments may be tried in all. */
  readonly work?: number;
}

const WORK = 1_500_000;

/** A rule as it was used, and the most rows that it may cite. */
interface Use {
  readonly kind: Step["kind"];
  readonly rule: Rule;
  readonly mostRows: number;
  /** Whether it supposes within a supposition. */
  readonly isNested?: boolean;
}

/** What follows from some rows, always by the simplest argument that gets further. */
export function deduce(board: Board, rows: readonly Row[], options: DeduceOptions = {}): Deduction {
  const facts = new Facts(board, options.inDigits ?? false);
  const clues = rows.map((row, index) => clueOf(facts, row, index));
  const next = createSearch(facts, clues, options);
  const places = placeRules(facts);
  let known = new Knowledge(facts);
  let uses: Use[] = [];
  while (!known.isSolved() && findClash(known, clues) === null) {
    const use = next(known);
    if (use === null) break;
    uses.push(use);
    take(known, use, places);
  }
  // So long an argument is worth reading only on the way to the code.
  const firstNested = uses.findIndex(({ isNested }) => isNested);
  if (known.isSolved()) uses = withoutDetours(facts, uses, places);
  else if (firstNested !== -1) uses = uses.slice(0, firstNested);

  known = new Knowledge(facts);
  const steps = uses.flatMap((use) => stepOf(known, use, places, clues) ?? []);
  const placed = facts.byPlace.flatMap((pegs) => known.those(pegs, YES));
  const solved = known.isSolved() && findClash(known, clues) === null;
  return {
    steps,
    summary: solved ? m.codeIs({ colours: placed.map(({ name }) => name) }) : summarise(known),
    code: solved ? placed.map(({ colour }) => colour).join("") : null,
  };
}

/** A step's sentences, as a paragraph. */
export function describeStep({ sentences }: Pick<Step, "sentences">): string {
  return sentences.map(say).join(" ");
}

function createSearch(
  facts: Facts,
  clues: readonly Clue[],
  { level = "hard", work = WORK }: DeduceOptions,
): (known: Knowledge) => Use | null {
  const reading = [...countingRules(facts), ...oneRowRules(facts, clues)];
  const comparing = level === "easy" ? [] : twoRowRules(facts, clues);
  const stage = (kind: Use["kind"], rules: readonly Rule[], mostRows: number): Use[] =>
    rules.map((rule) => ({ kind, rule, mostRows }));
  const uses = [
    stage("read", reading, 1),
    level === "easy" ? [] : [...stage("read", reading, 2), ...stage("compare", comparing, 2)],
    level === "hard" ? stage("read", reading, clues.length) : [],
    level === "hard" ? stage("compare", comparing, clues.length) : [],
  ].flat();

  let left = work;
  function spend(done: number): boolean {
    left -= done;
    return left > 0;
  }
  const simple: Reasoning = { clues, spend, rules: [...placeRules(facts), ...reading] };
  const full: Reasoning = { ...simple, rules: [...simple.rules, ...comparing] };

  return (known) => {
    const use = uses.find((one) => findingOf(known, one) !== null);
    if (use !== undefined || level !== "hard" || !spend(uses.length)) return use ?? null;
    const plain = bestRefutation(known, simple) ?? bestRefutation(known, full);
    const nested = supposable(known).map((fact) => nestedRule(fact, full));
    const rule = plain ?? bestRefutation(known, { ...full, rules: [...full.rules, ...nested] });
    return rule && { kind: "suppose", rule, mostRows: clues.length, isNested: plain === null };
  };
}

function findingOf(known: Knowledge, { rule, mostRows }: Use): Finding | null {
  const finding = rule(known);
  return finding !== null && citedBy(known, finding).length <= mostRows ? finding : null;
}

/** Applies a rule, and then fills each place that has only one colour left. */
function take(
  known: Knowledge,
  use: Use,
  places: readonly Rule[],
  onFinding?: (finding: Finding) => void,
): void {
  let finding = findingOf(known, use);
  while (finding !== null) {
    onFinding?.(finding);
    apply(known, finding);
    finding = places.reduce<Finding | null>((found, rule) => found ?? rule(known), null);
  }
}

/** Drops each step that the code is reached without. */
function withoutDetours(facts: Facts, uses: readonly Use[], places: readonly Rule[]): Use[] {
  let kept = [...uses];
  for (let at = kept.length - 1; at >= 0; at--) {
    const shorter = kept.toSpliced(at, 1);
    const known = new Knowledge(facts);
    for (const use of shorter) take(known, use, places);
    if (known.isSolved()) kept = shorter;
  }
  return kept;
}

function stepOf(
  known: Knowledge,
  use: Use,
  places: readonly Rule[],
  clues: readonly Clue[],
): Step | null {
  const finding = findingOf(known, use);
  if (finding === null) return null;
  const rows = citedBy(known, finding);
  const open = known.those(known.facts.pegs, OPEN);
  const sentences: Message[] = [];
  take(known, use, places, ({ word, yes, no }) => {
    sentences.push(...word(clausesOf(known, yes, no)));
  });
  const lit = rows.flatMap((row) =>
    (clues[row]?.pegs ?? [])
      .filter((peg) =>
        finding.shown.some((fact) => (isPeg(fact) ? fact === peg : fact.colour === peg.colour)),
      )
      .map(({ place }) => [row, place] as const),
  );
  const ruledOut = known
    .those(open, NO)
    .sort((a, b) => a.place - b.place)
    .map(({ place, colour }) => [place, colour] as const);
  return { kind: use.kind, sentences, rows, lit, ruledOut };
}

function summarise(known: Knowledge): Message | null {
  const { pegs, copies } = known.facts;
  const placed = known.those(pegs, YES);
  const evident = copies.filter(
    ({ colour, copy }) => copy <= placed.filter((peg) => peg.colour === colour).length,
  );
  const present = without(known.those(copies, YES), evident);
  const absent = known.those(copies, NO).filter(({ copy }) => copy === 1);
  const facts = clausesOf(known, [...placed, ...present], absent);
  return facts.length === 0 ? null : m.known({ facts });
}
