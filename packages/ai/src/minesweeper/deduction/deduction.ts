import { type Cell, onBoard, type Position } from "@pegbox/core/minesweeper";
import {
  CENSUS_WORK,
  MINED,
  prove,
  SAFE,
  type Sheet,
  sheetOf,
} from "@pegbox/core/minesweeper/solver";
import type { Message } from "@pegbox/messages";
import type { Inference, Pattern, Verdict } from "./solver/inference.ts";
import { plainestChain } from "./solver/search.ts";
import { describeChain, describeStep, hardestOf, isReduced } from "./words.ts";

export interface Question {
  /** The very cell to prove. */
  readonly cell?: Cell | undefined;
  /** Where the player was looking: a proof close by is preferred to a slightly plainer one far off. */
  readonly near?: Cell | undefined;
  /** What to prove. Unless given, it is "safe"; or, of a given `cell`, whichever is true. */
  readonly verdict?: Verdict | undefined;
}

/** Its `safe` and `mines` follow from its `numbers` and known cells, and for a "count" the mine count. */
export interface Step {
  readonly pattern: Pattern;
  /** Whether the pattern shows only once known mines are taken off its numbers. */
  readonly reduced: boolean;
  readonly numbers: readonly Cell[];
  readonly knownMines: readonly Cell[];
  readonly knownSafe: readonly Cell[];
  readonly safe: readonly Cell[];
  readonly mines: readonly Cell[];
  readonly message: Message;
}

export interface Deduction {
  readonly cell: Cell;
  readonly verdict: Verdict;
  /** Those of its hardest step. */
  readonly pattern: Pattern;
  readonly reduced: boolean;
  /** All that its last step proves, `cell` included. */
  readonly safe: readonly Cell[];
  readonly mines: readonly Cell[];
  /** To highlight: the numbers that it rests on, and the mines that were proved on the way. */
  readonly numbers: readonly Cell[];
  readonly knownMines: readonly Cell[];
  /** The gist, in a few sentences. */
  readonly message: Message;
  /** The whole proof. Each step takes for granted only what earlier ones proved. */
  readonly steps: readonly Step[];
}

/** The plainest proof that answers the question. Null if there is none, or if no layout fits. */
export function findDeduction(position: Position, question: Question = {}): Deduction | null {
  const { cell, near, verdict = cell === undefined ? "safe" : undefined } = question;
  const solved = sheetOf(position);
  if (cell !== undefined && !onBoard(solved.board, cell)) return null;
  if (prove(solved, { left: CENSUS_WORK }) === null) return null;
  const proved = [
    ...(verdict === "mine" ? [] : solved.all(SAFE)),
    ...(verdict === "safe" ? [] : solved.all(MINED)),
  ];
  const wanted = new Set(proved.filter((spot) => !cell || spot === solved.spotOf(cell)));
  if (wanted.size === 0) return null;

  const sheet = sheetOf(position);
  const goal = { wanted, near: near === undefined ? null : sheet.spotOf(near), solved };
  const { spot, chain } = plainestChain(sheet, goal);
  const [last, hardest] = [chain.at(-1) as Inference, hardestOf(chain)];
  // A count takes every known mine for granted, and to mark all their numbers would say nothing.
  const cited = last.pattern === "count" ? [last] : chain;
  return {
    cell: sheet.cellOf(spot),
    verdict: solved.state[spot] === SAFE ? "safe" : "mine",
    pattern: hardest.pattern,
    reduced: isReduced(sheet, hardest),
    safe: cellsOf(sheet, last.safe),
    mines: cellsOf(sheet, last.mines),
    numbers: cellsOf(
      sheet,
      cited.flatMap(({ clues }) => clues),
    ),
    knownMines: cellsOf(
      sheet,
      cited.flatMap(({ knownMines }) => knownMines),
    ),
    message: describeChain(sheet, chain, spot),
    steps: chain.map((inference) => stepOf(sheet, inference, spot)),
  };
}

function stepOf(sheet: Sheet, inference: Inference, goal: number): Step {
  return {
    pattern: inference.pattern,
    reduced: isReduced(sheet, inference),
    numbers: cellsOf(sheet, inference.clues),
    knownMines: cellsOf(sheet, inference.knownMines),
    knownSafe: cellsOf(sheet, inference.knownSafe),
    safe: cellsOf(sheet, inference.safe),
    mines: cellsOf(sheet, inference.mines),
    message: describeStep(sheet, inference, goal),
  };
}

function cellsOf(sheet: Sheet, spots: readonly number[]): Cell[] {
  return [...new Set(spots)].map((spot) => sheet.cellOf(spot));
}
