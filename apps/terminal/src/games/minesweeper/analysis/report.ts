import type { Deduction } from "@pegbox/ai/minesweeper/deduction";
import { unwrap } from "@pegbox/core";
import {
  type Cell,
  checkCell,
  formatCell,
  isHidden,
  type Position,
  sameCell,
  sizeOf,
} from "@pegbox/core/minesweeper";
import type { Odds } from "@pegbox/core/minesweeper/solver";
import { say } from "@pegbox/messages";
import { t as analysis } from "@pegbox/messages/minesweeper-analysis";
import { t as answers } from "@pegbox/messages/minesweeper-answers";
import { m, t } from "@pegbox/messages/minesweeper-practice-terminal";
import { percentOf, symbolAt } from "@pegbox/play/games/minesweeper";
import { analysisJobs } from "@pegbox/play/games/minesweeper/analysis/jobs";
import { reject } from "../../../frame/exit.ts";

const MOST_REASONS = 50;
/** Each reason solves the position afresh, so a huge board gets fewer. */
const MOST_CELLS_SOLVED = 500_000;

interface Reason extends Omit<Deduction, "message" | "steps"> {
  readonly text: string;
  readonly steps: readonly string[];
}

/** What `analyse --json` prints. The catalogue's codes are free to change, so they stay out of it. */
export interface Report extends Odds {
  readonly safe: readonly Cell[];
  readonly mines: readonly Cell[];
  readonly guess: { readonly cell: Cell; readonly risk: number; readonly text: string } | null;
  readonly reasons: readonly Reason[];
}

/** Gives the reasons for the safe cells, the plainest first, or else for the cell that is asked about. */
export function reportOn(position: Position, asked: Cell | undefined): Report {
  const size = sizeOf(position.rows);
  if (asked && !isHidden(symbolAt(position.rows, unwrap(checkCell(size, asked))))) {
    reject(m.openCell({ cell: formatCell(asked) }));
  }
  const { mineProbability, exact, safe, mines, plainest, advice } = unwrap(
    analysisJobs.analyse(position),
  );
  const most = Math.min(MOST_REASONS, MOST_CELLS_SOLVED / (size.width * size.height));
  const deductions = plainest && !asked ? [plainest] : [];
  for (const cell of asked ? [asked] : safe) {
    if (deductions.length >= most) break;
    if (deductions.some((told) => told.safe.some((other) => sameCell(other, cell)))) continue;
    const deduction = analysisJobs.explain({ position, cell });
    if (deduction !== null) deductions.push(deduction);
  }
  const reasons = deductions
    .sort((a, b) => a.steps.length - b.steps.length)
    .map(({ message, steps, ...rest }) => ({
      ...rest,
      text: say(message),
      steps: steps.map((step) => say(step.message)),
    }));
  const guess = advice?.guess
    ? { cell: advice.guess, risk: advice.risk, text: say(advice.message) }
    : null;
  return { mineProbability, exact, safe, mines, guess, reasons };
}

/** What follows the table of odds. */
export function reportLines(report: Report, asked: Cell | undefined): string[] {
  const { safe, mines, guess, reasons, mineProbability, exact } = report;
  const proved = [
    analysis.summary({ safe: safe.length, mines: mines.length }),
    ...(safe.length > 0 ? [answers.safeCells({ cells: safe.map(formatCell) })] : []),
    ...(mines.length > 0 ? [t.mineCells({ cells: mines.map(formatCell) })] : []),
    ...(guess ? [answers.bestGuess({ cell: formatCell(guess.cell) }), guess.text] : []),
  ];
  if (asked !== undefined) {
    const [row, column] = asked;
    const percent = percentOf(mineProbability[row]?.[column] ?? 0);
    const steps = reasons[0]?.steps.map((step, at) => t.step({ number: at + 1, step }));
    return [...proved, "", ...(steps ?? [analysis.inDoubt({ row, column, exact, percent })])];
  }
  const told = new Set(reasons.flatMap((reason) => reason.safe.map(formatCell)));
  const untold = safe.length - told.size;
  return [
    ...proved,
    ...reasons.flatMap(({ text }) => ["", text]),
    ...(untold > 0 ? ["", t.moreReasons({ cells: untold })] : []),
  ];
}
