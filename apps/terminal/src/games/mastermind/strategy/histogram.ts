import { styleText } from "node:util";
import { thousands } from "@pegbox/core";
import { codeCount, type Rules, type Strategy } from "@pegbox/core/mastermind";
import type { Plan } from "@pegbox/core/mastermind/solver";
import { decimal, percent } from "@pegbox/messages";
import { t } from "@pegbox/messages/mastermind-output";
import { ruleFacts } from "@pegbox/play/games/mastermind";
import { tabulate } from "../../../frame/output.ts";

const LONGEST_BAR = 44;
const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

/** Bars are left out for screen readers, which would spell them. */
export function describePlan(
  rules: Rules,
  strategy: Strategy,
  plan: Plan,
  bars: boolean,
): string[] {
  const codes = codeCount(rules);
  const tallest = Math.max(...plan.histogram);
  const [heading = "", ...rows] = tabulate(
    [
      [t.guessesHeading(), t.codesHeading(), t.shareHeading()],
      ...plan.histogram.map((count, index) => [
        String(index + 1),
        thousands(count),
        percent(count / codes, 1),
      ]),
    ],
    "rrr",
  );
  const average = decimal(plan.total / codes, 4);
  return [
    t.planTitle({
      strategy: styleText("bold", strategy),
      facts: ruleFacts(rules).slice(0, -1),
      codes,
    }),
    "",
    styleText("dim", heading),
    ...rows.map((row, index) =>
      bars ? `${row}  ${styleText("cyan", bar((plan.histogram[index] ?? 0) / tallest))}` : row,
    ),
    "",
    t.planTotals({
      total: styleText("bold", thousands(plan.total)),
      average,
      worst: plan.worst,
      guess: plan.tree.guess,
    }),
    ...describeBound(plan, codes),
  ];
}

function describeBound({ total, lower }: Plan, codes: number): string[] {
  if (lower === undefined) return [];
  if (lower === total) return [t.provedOptimal()];
  // Rounded down, so that it is still a bound.
  return [t.provedBound({ lower, average: decimal(Math.floor((1e4 * lower) / codes) / 1e4, 4) })];
}

function bar(share: number): string {
  const eighths = Math.ceil(share * LONGEST_BAR * 8);
  return "█".repeat(Math.floor(eighths / 8)) + EIGHTHS[eighths % 8];
}
