import type { Deduction } from "@pegbox/ai/minesweeper/deduction";
import { messageOf, type Result } from "@pegbox/core";
import { type Cell, sameCell } from "@pegbox/core/minesweeper";
import type { Message } from "@pegbox/messages";
import { m, t } from "@pegbox/messages/minesweeper-analysis";
// Reasons and contradictions come from a worker, and are worded here.
import "@pegbox/messages/minesweeper-deductions";
import "@pegbox/messages/minesweeper-hints";
import "@pegbox/messages/minesweeper-solver";
import type { Remark } from "../../../frame/action.ts";
import { type Diagram, lightsOf } from "../diagram/index.ts";
import { percentOf } from "../words.ts";
import type { Analysis } from "./jobs/index.ts";
import type { Sketch } from "./sketch.ts";

export interface AnalysisState {
  readonly sketch: Sketch;
  /** The sketches to go back to, the latest last. */
  readonly earlier: readonly Sketch[];
  readonly cursor: Cell;
  readonly steered: boolean;
  /** Null while the sketch has yet to be analysed. */
  readonly analysis: Result<Analysis> | null;
  /** The last cell whose reason was asked for, in this sketch. */
  readonly explained: { readonly cell: Cell; readonly deduction: Deduction | null } | null;
  readonly remark: Remark | null;
}

export interface AnalysisViewModel extends AnalysisState, Diagram {
  /** How the position stands. */
  readonly prompt: string;
  /** What there is to say of the cell at the cursor, or else of the best move. */
  readonly reason: Message | null;
  /** The steps behind the reason, where there are several. */
  readonly steps: readonly Message[];
  readonly legend: Message | null;
}

export function viewModelOf(state: AnalysisState): AnalysisViewModel {
  const { sketch, analysis } = state;
  const bare = {
    ...state,
    rows: sketch.rows,
    odds: null,
    lights: new Map(),
    reason: null,
    steps: [],
    legend: null,
  };
  if (sketch.mines === null) return { ...bare, prompt: t.askMines() };
  if (analysis === null) return { ...bare, prompt: t.working() };
  if (!analysis.ok) {
    const reason = messageOf(analysis.error);
    const lights = lightsOf(sketch.rows, [["guess", cellNamedIn(reason)]]);
    return { ...bare, prompt: t.impossible(), reason, lights };
  }
  const { safe, mines, exact, inland } = analysis.value;
  const legend = m.legend({ exact });
  return {
    ...bare,
    ...reasonFor(state, analysis.value),
    odds: analysis.value,
    prompt: t.summary({ safe: safe.length, mines: mines.length }),
    legend: inland === null ? legend : m.withInland({ legend, percent: percentOf(inland) }),
  };
}

function cellNamedIn({ params }: Message): Cell[] {
  const { row, column } = (params ?? {}) as Partial<Record<"row" | "column", number>>;
  return row === undefined || column === undefined ? [] : [[row, column]];
}

function reasonFor(
  { sketch: { rows }, cursor, steered, explained }: AnalysisState,
  { mineProbability, exact, plainest, advice }: Analysis,
): Partial<Pick<AnalysisViewModel, "reason" | "steps" | "lights">> {
  const [row, column] = cursor;
  const chance = steered ? (mineProbability[row]?.[column] ?? null) : null;
  const isAdvised = advice?.guess ? sameCell(advice.guess, cursor) : false;
  if (chance !== null && chance > 0 && chance < 1 && !isAdvised) {
    return { reason: m.inDoubt({ row, column, exact, percent: percentOf(chance) }) };
  }
  const own = explained !== null && sameCell(explained.cell, cursor) ? explained.deduction : null;
  const deduction = chance === null ? plainest : own;
  if (deduction !== null) {
    const { message, steps, numbers, knownMines, mines, safe } = deduction;
    const lights = lightsOf(rows, [
      ["number", numbers],
      ["mine", [...knownMines, ...mines]],
      ["safe", safe],
    ]);
    return {
      reason: message,
      steps: steps.length > 1 ? steps.map((step) => step.message) : [],
      lights,
    };
  }
  if (advice === null || (chance !== null && !isAdvised)) return {};
  if (advice.guess === null) return { reason: advice.message };
  const [down, across] = advice.guess;
  return {
    reason: m.bestGuess({ row: down, column: across, why: advice.message }),
    lights: lightsOf(rows, [["guess", [advice.guess]]]),
  };
}
