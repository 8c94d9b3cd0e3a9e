import type { ThreeBV } from "@pegbox/core/minesweeper";
import type { Replay } from "@pegbox/core/minesweeper/replay";
import { type Grade, gradeMove } from "./grade.ts";
import { walk } from "./guesses.ts";

const PAUSES_LISTED = 3;
const SHORTEST_PAUSE_MS = 1000;

/** The wait before a move. */
export interface Pause {
  /** The place of the move that ended it, from 0. */
  readonly move: number;
  /** When it began and how long it lasted, in milliseconds. */
  readonly from: number;
  readonly length: number;
}

/** A whole game, graded. */
export interface Review {
  /** One for each move. */
  readonly grades: readonly (Grade | null)[];
  readonly guesses: number;
  readonly needlessGuesses: number;
  /** The chance of surviving all the guesses, with every layout that fits as likely as another. */
  readonly survival: number;
  /** False if any risk is an estimate. */
  readonly exact: boolean;
  readonly threeBV: ThreeBV;
  /** Both go by the 3BV that was cleared. Null without a time, or without a click. */
  readonly threeBVPerSecond: number | null;
  readonly efficiency: number | null;
  /** The longest first. */
  readonly pauses: readonly Pause[];
}

/** `report` hears the share of the moves that is done. */
export function review(replay: Replay, report?: (progress: number) => void): Review {
  const { moves, clock, clicks } = replay;
  const grades: (Grade | null)[] = [];
  const waits: Pause[] = [];
  const ending = walk(replay, (referee, before, move, index) => {
    const grade = gradeMove(before, move, referee);
    grades.push(grade);
    if (grade?.kind === "guess") report?.(index / moves.length);
    const length = (move.clock ?? 0) - before.clock;
    if (before.revealed > 0 && length >= SHORTEST_PAUSE_MS) {
      waits.push({ move: index, from: before.clock, length });
    }
  });
  const guesses = grades.filter((grade) => grade?.kind === "guess");
  const { threeBV } = ending;
  return {
    grades,
    guesses: guesses.length,
    needlessGuesses: guesses.filter(({ needless }) => needless).length,
    survival: guesses.reduce((chance, { survival }) => chance * survival, 1),
    exact: guesses.every(({ exact }) => exact),
    threeBV,
    threeBVPerSecond: clock === 0 ? null : (1000 * threeBV.cleared) / clock,
    efficiency: clicks === 0 ? null : threeBV.cleared / clicks,
    pauses: waits.sort((a, b) => b.length - a.length).slice(0, PAUSES_LISTED),
  };
}
