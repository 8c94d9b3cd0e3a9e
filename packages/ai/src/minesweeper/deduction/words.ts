import { type Sheet, UNKNOWN, WALL } from "@pegbox/core/minesweeper/solver";
import type { Message } from "@pegbox/messages";
import { m } from "@pegbox/messages/minesweeper-deductions";
import { m as hints } from "@pegbox/messages/minesweeper-hints";
import { clueAt, describeClues } from "../words.ts";
import { DIFFICULTY, type Inference, type Pattern } from "./solver/inference.ts";

const MOST_NAMED = 3;
const MOST_TOLD = 3;

/** A short name, such as "1-2-1, reduced". */
export function describePattern(of: { pattern: Pattern; reduced: boolean }): Message {
  const { pattern, reduced } = of;
  if (hasName(pattern)) return m.patternName({ pattern, reduced });
  return m.ruleName({ rule: pattern });
}

function hasName(pattern: Pattern): pattern is Extract<Pattern, `1-${string}`> {
  return pattern.startsWith("1-");
}

export function isReduced(sheet: Sheet, { pattern, clues, needs }: Inference): boolean {
  return hasName(pattern) && clues.some((clue, at) => sheet.state[clue] !== needs[at]);
}

export function hardestOf(chain: readonly Inference[]): Inference {
  return chain.reduce((hardest, step) =>
    DIFFICULTY[step.pattern] >= DIFFICULTY[hardest.pattern] ? step : hardest,
  );
}

/** Tells the steps that take thought, and only names the numbers behind the rest. */
export function describeChain(sheet: Sheet, chain: readonly Inference[], goal: number): Message {
  const last = chain.at(-1) as Inference;
  if (last.pattern === "count") return describeStep(sheet, last, goal);
  const isPlainMine = (step: Inference): boolean =>
    step.pattern === "single" && step.mines.length > 0 && step.knownSafe.length === 0;
  const notable = chain.filter((step) => step === last || !isPlainMine(step));
  const told = notable.length <= MOST_TOLD ? notable : [...new Set([hardestOf(chain), last])];
  const sources = [...new Set(chain.flatMap((step) => (told.includes(step) ? [] : step.clues)))];
  const deduction = told
    .map((step) => describeStep(sheet, step, goal))
    .reduce((first, next) => m.twoSteps({ first, next }));
  if (sources.length === 0) return deduction;
  const clues = describeClues(sheet, sources);
  if (told !== notable) return m.withSteps({ deduction, clues });
  const mines = new Set(
    told
      .flatMap((step) => step.knownMines)
      .filter((mine) => !told.some((step) => step.mines.includes(mine))),
  );
  return hints.withSources({ deduction, mines: mines.size, clues });
}

/** Where a step proves many cells, it names `goal` if that is one of them. */
export function describeStep(sheet: Sheet, step: Inference, goal: number): Message {
  const { pattern, clues, safe, mines } = step;
  const cells = (spots: readonly number[]): Message => describeCells(sheet, spots, goal);
  const proved = { safe: safe.length, mines: mines.length };
  const outcome =
    mines.length === 0
      ? m.safe({ cells: cells(safe), count: proved.safe })
      : safe.length === 0
        ? m.mines({ cells: cells(mines), count: proved.mines })
        : m.both({ safeCells: cells(safe), mineCells: cells(mines), ...proved });
  if (pattern === "single") return describeSingle(sheet, step, outcome);
  if (pattern === "several") return m.several({ clues: describeClues(sheet, clues), outcome });
  if (pattern === "count") return describeCount(sheet, step, outcome);
  const argument =
    clues.length === 2 ? describePair(sheet, step, outcome) : describeLine(sheet, step, outcome);
  if (pattern === "pair") return argument;
  return m.named({ pattern, reduced: isReduced(sheet, step), argument });
}

function describeSingle(sheet: Sheet, step: Inference, outcome: Message): Message {
  const clue = clueAt(sheet, step.clues[0] as number);
  if (step.mines.length > 0) {
    return m.cramped({ ...clue, narrowed: step.knownSafe.length > 0, room: clue.clue, outcome });
  }
  if (clue.clue === 0) return hints.touchesNone(clue);
  return m.satisfied({ ...clue, mines: clue.clue, outcome });
}

function describePair(sheet: Sheet, step: Inference, outcome: Message): Message {
  const [more, fewer] = step.clues as [number, number];
  const [needs, least] = step.needs as [number, number];
  const known = [...step.knownMines, ...step.knownSafe];
  const wasOpen = (spot: number): boolean =>
    (sheet.state[spot] as number) >= UNKNOWN && sheet.state[spot] !== WALL && !known.includes(spot);
  const open = [...sheet.around].filter((side) => wasOpen(more + side)).length;
  const pair = {
    ...clueAt(sheet, more),
    needs,
    more: sheet.state[more] !== needs,
    shared: open - step.mines.length,
    second: hints.clue(clueAt(sheet, fewer)),
    outcome,
  };
  return step.mines.length === 0 ? m.within(pair) : m.overlapping({ ...pair, least });
}

function describeLine(sheet: Sheet, { clues }: Inference, outcome: Message): Message {
  const from = describeCell(sheet, Math.min(...clues));
  const to = describeCell(sheet, Math.max(...clues));
  return m.line({ from, to, twos: clues.length - 2, outcome });
}

function describeCount(sheet: Sheet, step: Inference, outcome: Message): Message {
  const left = sheet.board.mines - step.knownMines.length;
  if (step.apart !== true) return m.count({ left, outcome });
  if (step.clues.length === 0) return left === 0 ? hints.allFound() : m.noRoom({ left, outcome });
  const held = step.needs.reduce((sum, need) => sum + need);
  const clues = describeClues(sheet, step.clues);
  const sum = { left, clues, numbers: step.clues.length, outcome };
  return held === left ? m.allHeld(sum) : m.restBeyond({ ...sum, held, rest: left - held });
}

function describeCell(sheet: Sheet, spot: number): Message {
  const [row, column] = sheet.cellOf(spot);
  return m.cell({ row, column });
}

function describeCells(sheet: Sheet, spots: readonly number[], goal: number): Message {
  if (spots.length <= MOST_NAMED) {
    return m.cells({
      cells: spots.toSorted((a, b) => a - b).map((spot) => describeCell(sheet, spot)),
    });
  }
  const cell = describeCell(sheet, spots.includes(goal) ? goal : (spots[0] as number));
  return m.manyCells({ cell, others: spots.length - 1 });
}
