import { styleText } from "node:util";
import { plural, thousands } from "@pegbox/core";
import { codeCount, type Rules, type Strategy } from "@pegbox/core/mastermind";
import type { Plan } from "@pegbox/core/mastermind/solver";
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
      ["Guesses", "Codes", "Share"],
      ...plan.histogram.map((count, index) => [
        String(index + 1),
        thousands(count),
        `${((100 * count) / codes).toFixed(1)}%`,
      ]),
    ],
    "rrr",
  );
  const average = (plan.total / codes).toFixed(4);
  return [
    `${styleText("bold", strategy)} on ${ruleFacts(rules).slice(0, -1).join(", ")}: ${plural(codes, "code")}`,
    "",
    styleText("dim", heading),
    ...rows.map((row, index) =>
      bars ? `${row}  ${styleText("cyan", bar((plan.histogram[index] ?? 0) / tallest))}` : row,
    ),
    "",
    `Total ${styleText("bold", thousands(plan.total))} guesses, average ${average}, worst ${plan.worst}. It opens with ${plan.tree.guess}.`,
  ];
}

function bar(share: number): string {
  const eighths = Math.ceil(share * LONGEST_BAR * 8);
  return "█".repeat(Math.floor(eighths / 8)) + EIGHTHS[eighths % 8];
}
