import type { Message } from "@pegbox/messages";
import { m } from "@pegbox/messages/mastermind-steps";
import { type Clash, findClash } from "./clash.ts";
import { type Fact, isPeg } from "./facts.ts";
import { type Knowledge, OPEN, YES } from "./knowledge.ts";
import { apply, type Clue, citedBy, type Finding, type Rule } from "./rule.ts";
import { clausesOf } from "./words.ts";

/** What may be argued from a supposition. */
export interface Reasoning {
  readonly clues: readonly Clue[];
  readonly rules: readonly Rule[];
  /** Counts work done, and says whether there may be more. */
  spend(work: number): boolean;
}

/** A supposed fact, and the arguments that lead from it to a clash. */
interface Refutation {
  readonly fact: Fact;
  readonly chain: readonly Rule[];
}

/** The facts worth supposing: that a colour is in the code, and that a peg is in a place. */
export function supposable(known: Knowledge): Fact[] {
  const { copies, pegs } = known.facts;
  return known.those([...copies.filter(({ copy }) => copy === 1), ...pegs], OPEN);
}

/** The refutation that settles most for its length, as a rule that tells it again. */
export function bestRefutation(known: Knowledge, reasoning: Reasoning): Rule | null {
  let best: { refutation: Refutation; cost: number } | null = null;
  for (const fact of supposable(known)) {
    const refutation = refute(known, fact, reasoning);
    if (refutation === null) continue;
    const pegs = known.facts.pegsOf(fact.colour);
    const rivals = known.count(known.facts.byPlace[fact.place] ?? [], OPEN);
    // Striking out one of two settles a place, where one of six hardly helps.
    const worth = isPeg(fact) ? 1 + 3 / (rivals - 1) : 1 + known.count(pegs, OPEN);
    const cost = (refutation.chain.length + 2) / worth;
    if (best === null || cost < best.cost) best = { refutation, cost };
  }
  return best && tell(best.refutation, reasoning.clues, false);
}

/** A rule that tries to refute one more fact, within another supposition. */
export function nestedRule(fact: Fact, reasoning: Reasoning): Rule {
  return (known) => {
    const refutation = known.truthOf(fact) === OPEN ? refute(known, fact, reasoning) : null;
    return refutation && tell(refutation, reasoning.clues, true)(known);
  };
}

function refute(known: Knowledge, fact: Fact, reasoning: Reasoning): Refutation | null {
  const { clues, rules, spend } = reasoning;
  const supposed = supposing(known, fact);
  let chain: Rule[] = [];
  for (let at = 0; findClash(supposed, clues) === null; at++) {
    // The rules take turns, so that what follows at once is found before what follows at length.
    let finding: Finding | null = null;
    let tried = 0;
    for (; tried < rules.length && finding === null; tried++) {
      finding = rules[(at + tried) % rules.length]?.(supposed) ?? null;
    }
    if (!spend(tried + clues.length) || finding === null) return null;
    at = (at + tried - 1) % rules.length;
    chain.push(rules[at] as Rule);
    apply(supposed, finding);
  }
  for (let at = chain.length - 1; at >= 0 && spend(chain.length * clues.length); at--) {
    const shorter = chain.toSpliced(at, 1);
    if (follow(known, { fact, chain: shorter }, clues) !== null) chain = shorter;
  }
  return { fact, chain };
}

function supposing(known: Knowledge, fact: Fact): Knowledge {
  const supposed = known.clone();
  supposed.learn(fact, YES);
  return supposed;
}

/** Follows a chain to its clash, drawing no conclusion that is `skipped`. */
function follow(
  known: Knowledge,
  { fact, chain }: Refutation,
  clues: readonly Clue[],
  skipped: readonly Fact[] = [],
  onFinding?: (finding: Finding, before: Knowledge) => void,
): { clash: Clash; supposed: Knowledge } | null {
  const supposed = supposing(known, fact);
  const kept = (facts: readonly Fact[]): Fact[] => facts.filter((one) => !skipped.includes(one));
  for (const rule of chain) {
    const whole = rule(supposed);
    if (whole === null) continue;
    const finding = { ...whole, yes: kept(whole.yes), no: kept(whole.no) };
    if (finding.yes.length + finding.no.length === 0) continue;
    onFinding?.(finding, supposed);
    apply(supposed, finding);
  }
  const clash = findClash(supposed, clues);
  return clash && { clash, supposed };
}

function tell(refutation: Refutation, clues: readonly Clue[], nested: boolean): Rule {
  const { fact } = refutation;
  return (known) => {
    if (known.truthOf(fact) !== OPEN) return null;
    const drawn: Fact[] = [];
    const note = ({ yes, no }: Finding): unknown => drawn.push(...yes, ...no);
    if (follow(known, refutation, clues, [], note) === null) return null;
    // A person would mention only the conclusions that lead to the clash.
    const skipped: Fact[] = [];
    for (const one of drawn.reverse()) {
      if (follow(known, refutation, clues, [...skipped, one]) !== null) skipped.push(one);
    }

    const rows: number[] = [];
    const shown = [fact];
    const sentences: Message[] = [m.suppose({ nested, facts: clausesOf(known, [fact], []) })];
    const end = follow(known, refutation, clues, skipped, (finding, before) => {
      rows.push(...citedBy(before, finding));
      shown.push(...finding.shown.filter((one) => !isOpenAside(one, finding, before)));
      sentences.push(...finding.word(clausesOf(before, finding.yes, finding.no)));
    });
    if (end === null) return null;
    const { clash, supposed } = end;
    return {
      rows: [...rows, ...citedBy(supposed, clash)],
      used: [],
      yes: [],
      no: [fact],
      shown: [...shown, ...clash.shown],
      word: (facts) => [...sentences, clash.sentence, m.refuted({ facts })],
    };
  };
}

/** Whether a fact is one of the conclusions that were left out. */
function isOpenAside(fact: Fact, { yes, no }: Finding, before: Knowledge): boolean {
  return before.truthOf(fact) === OPEN && !yes.includes(fact) && !no.includes(fact);
}
