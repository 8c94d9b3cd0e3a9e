import type { Code } from "../../code.ts";
import { fitsRow, type Row } from "../../row.ts";
import { describeStep, type Step } from "../deduce.ts";

/** By brute force: the steps that rule out a peg which their rows and the earlier steps allow. */
export function faultsIn(
  codes: readonly Code[],
  rows: readonly Row[],
  steps: readonly Step[],
): string[] {
  let left = codes;
  return steps.flatMap((step) => {
    const cited = rows.filter((_, index) => step.rows.includes(index));
    const isStruck = (code: Code): boolean =>
      step.ruledOut.some(([place, colour]) => code[place] === colour);
    const spared = left.find((code) => isStruck(code) && cited.every((row) => fitsRow(code, row)));
    left = left.filter((code) => !isStruck(code));
    return spared === undefined ? [] : [`${spared} survives "${describeStep(step)}"`];
  });
}
