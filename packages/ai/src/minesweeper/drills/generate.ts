// Plays small random boards, and stops where single numbers fail and just one pattern goes on.
import { createRandom, type Random } from "@pegbox/core";
import { cellAt, HIDDEN, neighboursOf, type Position, type Size } from "@pegbox/core/minesweeper";
import {
  CENSUS_WORK,
  MINED,
  prove,
  SAFE,
  type Sheet,
  sheetOf,
} from "@pegbox/core/minesweeper/solver";
import { type Deduction, findDeduction } from "../deduction/index.ts";
import { fromPatterns } from "../deduction/solver/patterns.ts";
import { isReduced } from "../deduction/words.ts";
import { type Drill, flagging, provedIn } from "./drill.ts";

export type DrillPattern = "1-1" | "1-2" | "1-2-1" | "1-2-2-1" | "reduction" | "count";

const SIZE: Size = { width: 7, height: 6 };
const MINES = { least: 7, most: 10 };
/** The few positions that one small opening can make would keep coming back. */
const MOST_HIDDEN = 27;
const MOST_SAFE = 5;
const MOST_STEPS_OF_THOUGHT = 2;

const NEIGHBOURS = Array.from({ length: SIZE.width * SIZE.height }, (_, index) =>
  neighboursOf(SIZE, cellAt(SIZE, index)).map(([row, column]) => row * SIZE.width + column),
);

/** The same seed always gives the same drill. */
export function makeDrill(pattern: DrillPattern, seed: string): Drill {
  const random = createRandom(seed);
  for (;;) {
    for (const { position, sheet } of standstills(random)) {
      const drill = onlyGoesOnBy(pattern, sheet) ? drillOf(pattern, position, sheet) : null;
      if (drill !== null) return drill;
    }
  }
}

/** The positions of one game at which no single number shows a safe cell, each on a settled sheet. */
function* standstills(random: Random): Generator<{ position: Position; sheet: Sheet }> {
  const mines = MINES.least + random.below(MINES.most - MINES.least + 1);
  const cells = random.shuffled([...NEIGHBOURS.keys()]);
  const mined = new Set(cells.slice(0, mines));
  const numbers = NEIGHBOURS.map((near) => near.filter((index) => mined.has(index)).length);
  const start = cells.slice(mines).find((index) => numbers[index] === 0);
  const shown = numbers.map(() => HIDDEN);

  for (let opened = start === undefined ? [] : [start]; opened.length > 0; ) {
    for (const index of opened) {
      if (shown[index] !== HIDDEN) continue;
      shown[index] = String(numbers[index]);
      if (numbers[index] === 0) opened.push(...(NEIGHBOURS[index] ?? []));
    }
    const text = shown.join("");
    const rows = Array.from({ length: SIZE.height }, (_, row) =>
      text.slice(row * SIZE.width, (row + 1) * SIZE.width),
    );
    const sheet = sheetOf({ rows, mines });
    sheet.settle();
    if (!sheet.state.includes(SAFE)) {
      const hidden = shown.filter((symbol) => symbol === HIDDEN).length;
      if (hidden <= MOST_HIDDEN) yield { position: { rows, mines }, sheet };
      prove(sheet, { left: CENSUS_WORK });
    }
    opened = sheet.all(SAFE).map((spot) => {
      const [row, column] = sheet.cellOf(spot);
      return row * SIZE.width + column;
    });
  }
}

/** Whether the pattern is there, and no other offers a way round it. A line is made of 1-2s. */
function onlyGoesOnBy(pattern: DrillPattern, sheet: Sheet): boolean {
  const open = sheet.clues().flatMap((clue) => fromPatterns(sheet, clue));
  if (pattern === "count") return open.length === 0;
  if (pattern === "reduction") return open.length > 0 && open.every((one) => isReduced(sheet, one));
  const own = open.filter((one) => one.pattern === pattern && !isReduced(sheet, one));
  const isPart = (clues: readonly number[]): boolean =>
    own.some((whole) => clues.every((clue) => whole.clues.includes(clue)));
  return own.length > 0 && open.every(({ clues }) => isPart(clues));
}

function drillOf(pattern: DrillPattern, bare: Position, sheet: Sheet): Drill | null {
  const proved = provedIn(bare);
  if (proved.safe.length === 0 || proved.safe.length > MOST_SAFE) return null;
  const reasons = proved.safe.map((cell) => findDeduction(bare, { cell }) as Deduction);
  if (!reasons.every((reason) => turnsOn(pattern, reason))) return null;
  const flags = sheet.all(MINED).map((spot) => sheet.cellOf(spot));
  const byLength = reasons.toSorted((a, b) => a.steps.length - b.steps.length);
  return { position: flagging(bare, flags), ...proved, reasons: byLength, guessed: null };
}

function turnsOn(pattern: DrillPattern, { steps }: Deduction): boolean {
  const thought = steps.filter((step) => step.pattern !== "single");
  return (
    thought.length <= MOST_STEPS_OF_THOUGHT &&
    thought.every((step) => {
      if (pattern === "reduction") return step.reduced;
      // A count that a person can make adds up one, two or three numbers.
      if (pattern === "count")
        return step.pattern === pattern && step.mines.length === 0 && isSum(step);
      return step.pattern === pattern && !step.reduced;
    })
  );
}

function isSum({ numbers }: Deduction["steps"][number]): boolean {
  return numbers.length >= 1 && numbers.length <= 3;
}
