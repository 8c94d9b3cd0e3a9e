import type { Hindsight } from "@pegbox/ai/minesweeper";
import type { View } from "@pegbox/core/minesweeper";
// The deduction comes from a worker, and is worded here.
import "@pegbox/messages/minesweeper-deductions";
import { m } from "@pegbox/messages/minesweeper-screen";
import type { JobOptions, JobRunner } from "../../../frame/jobRunner.ts";
import type { MinesweeperJobs } from "../jobs/index.ts";

/** A strict loss is explained by a safe cell near the move, as in the review, and not by the odds. */
export async function explainStrictLoss(
  view: View,
  found: Hindsight,
  runner: JobRunner<MinesweeperJobs>,
  options: JobOptions,
): Promise<Hindsight> {
  const { ending, last, revealed } = view;
  if (!ending || !last?.cell || last.type === "resign") return found;
  if (!found.safeMoveExisted) {
    const chord = last.type === "chord";
    return last.ruling === "mine" ? { ...found, message: m.anyGuess({ chord }) } : found;
  }
  const before = { ...view, rows: ending.before, revealed: revealed - last.revealed, ending: null };
  const move = { type: last.type, cell: last.cell };
  const grade = await runner.run("grade", { view: before, move }, options);
  if (grade?.kind !== "guess") return found;
  const hint = { ...found.hint, ...grade.advice };
  return { ...found, hint, message: m.wasSafe({ why: hint.message }) };
}
