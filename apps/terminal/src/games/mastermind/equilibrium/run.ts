import { styleText } from "node:util";
import { depthOf, type Equilibrium, solveEquilibrium } from "@pegbox/ai/mastermind/equilibrium";
import { unwrap } from "@pegbox/core";
import { codeCount, type Rules } from "@pegbox/core/mastermind";
import { t } from "@pegbox/messages/mastermind-equilibrium-report";
import { ruleFacts } from "@pegbox/play/games/mastermind";
import { describeEquilibrium, formatChance } from "@pegbox/play/games/mastermind/equilibrium";
import { answer, tabulate } from "../../../frame/output.ts";
import { type MastermindFlags, rulesOf } from "../flags.ts";
import { startProgress } from "../strategy/progress.ts";

export function runEquilibrium(flags: MastermindFlags): void {
  const rules = rulesOf(flags);
  const progress = process.stderr.isTTY && !flags.plain ? startProgress("equilibrium") : undefined;
  const solved = solveEquilibrium(rules, { onProgress: progress?.show });
  progress?.clear();
  const equilibrium = unwrap(solved);
  answer(flags, equilibrium, () => report(rules, equilibrium));
}

function report(rules: Rules, equilibrium: Equilibrium): string[] {
  const words = describeEquilibrium(equilibrium);
  const trees = equilibrium.breaker.map(({ chance, tree }, index) => [
    String(index + 1),
    formatChance(chance),
    tree.guess,
    String(depthOf(tree)),
  ]);
  return [
    t.title({ facts: ruleFacts(rules).slice(0, -1), codes: codeCount(rules) }),
    styleText("bold", words.value),
    "",
    words.setter,
    ...table(words.patterns, "lrrr"),
    "",
    words.breaker,
    ...table([[t.tree(), t.chance(), t.opens(), t.worst()], ...trees], "lrrr"),
  ];
}

function table(rows: readonly (readonly string[])[], alignment: string): string[] {
  return tabulate(rows, alignment).map((row, at) => (at === 0 ? styleText("dim", row) : row));
}
