import { createRandom } from "@pegbox/core";
import {
  type Code,
  codeCount,
  type Feedback,
  fits,
  fitsRow,
  isWinning,
  type Row,
  type Rules,
} from "@pegbox/core/mastermind";
import {
  chooseGuess,
  countCodes,
  type Grade,
  gradeGuess,
  type Position,
} from "@pegbox/core/mastermind/solver";

/** Below this, two expectations differ only by rounding. */
const ROUNDING = 1e-9;

/** Figures in guesses are null where perfect play cannot be worked out. */
export interface ReviewRow {
  readonly guess: Code;
  readonly feedback: Feedback;
  /** Codes left before the guess. */
  readonly before: number | null;
  /** Codes left after its answer. */
  readonly remaining: number | null;
  /** The guess itself, if nothing was better. */
  readonly best: Code;
  /** Expected guesses given away against the best guess. */
  readonly cost: number | null;
  /** Guesses that the answer saved (+) or lost (-) against the average answer. */
  readonly luck: number | null;
  /** The first earlier row, from 0, which shows that the guess could not be the code. */
  readonly ruledOutBy: number | null;
  /** Whether the best guess could not be the code, and is played for what it finds out. */
  readonly bestIsProbe: boolean;
}

/** A broken code took `par + cost - luck` guesses. A total is null unless every row has a figure. */
export interface Review {
  readonly rows: readonly ReviewRow[];
  /** Expected guesses with perfect play. */
  readonly par: number | null;
  readonly cost: number | null;
  readonly luck: number | null;
}

/** Grades each guess of a game, with luck apart from skill. */
export function review(
  rules: Rules,
  rows: readonly Row[],
  onProgress?: (fraction: number) => void,
): Review {
  const positionAt = (index: number): Position => ({
    board: rules,
    rows: rows.slice(0, index),
    turnsLeft: Math.max(1, rules.turns - index),
  });
  const gradeAt = (index: number, guess: Code): Grade | null =>
    gradeGuess(positionAt(index), guess);

  const reviewed: ReviewRow[] = [];
  let grade = rows[0] === undefined ? null : gradeAt(0, rows[0].guess);
  const par = grade?.bestExpected ?? null;
  for (const [index, row] of rows.entries()) {
    const { guess, feedback } = row;
    const position = positionAt(index);
    const next = isWinning(row) ? null : gradeAt(index + 1, rows[index + 1]?.guess ?? guess);
    const stillNeeded = isWinning(row) ? 0 : next?.bestExpected;
    const cost = grade && rounded(grade.expected - grade.bestExpected);
    const best = cost === 0 ? guess : (grade?.best ?? goodGuess(position) ?? guess);
    const ruledOutBy = position.rows.findIndex((earlier) => !fitsRow(guess, earlier));
    reviewed.push({
      guess,
      feedback,
      before: reviewed.at(-1)?.remaining ?? codeCount(rules),
      remaining: countCodes(rules, rows.slice(0, index + 1)),
      best,
      cost,
      luck: grade && stillNeeded !== undefined ? rounded(grade.expected - 1 - stillNeeded) : null,
      ruledOutBy: ruledOutBy === -1 ? null : ruledOutBy,
      bestIsProbe: !fits(best, position.rows),
    });
    grade = next;
    onProgress?.((index + 1) / rows.length);
  }
  return {
    rows: reviewed,
    par,
    cost: total(reviewed.map((row) => row.cost)),
    luck: total(reviewed.map((row) => row.luck)),
  };
}

function goodGuess(position: Position): Code | undefined {
  const advice = chooseGuess(position, "best", createRandom("review"));
  return advice.ok ? advice.value.guess : undefined;
}

function rounded(guesses: number): number {
  return Math.abs(guesses) < ROUNDING ? 0 : guesses;
}

function total(figures: readonly (number | null)[]): number | null {
  const known = figures.filter((figure) => figure !== null);
  return known.length < figures.length ? null : rounded(known.reduce((a, b) => a + b, 0));
}
