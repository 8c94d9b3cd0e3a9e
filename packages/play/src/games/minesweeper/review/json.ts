import type { Grade, Review } from "@pegbox/ai/minesweeper/review";
import type { Replay, TimedMove } from "@pegbox/core/minesweeper/replay";
import { say } from "@pegbox/messages";
import { betterCell } from "./comments.ts";

/** What `pegbox minesweeper review --json` prints. */
export function reviewJson(replay: Replay, review: Review): object {
  const { rules, outcome, clock, clicks, moves, format, player } = replay;
  const { threeBV, threeBVPerSecond, efficiency, guesses, needlessGuesses } = review;
  return {
    width: rules.width,
    height: rules.height,
    mines: rules.mines,
    strict: rules.strict === true,
    won: outcome === "won",
    seconds: clock / 1000,
    threeBV: threeBV.total,
    guesses,
    needlessGuesses,
    survival: review.survival,
    exact: review.exact,
    threeBVCleared: threeBV.cleared,
    threeBVPerSecond,
    clicks,
    efficiency,
    outcome,
    format,
    player,
    pauses: review.pauses.map(({ move, from, length }) => ({
      move,
      from: from / 1000,
      seconds: length / 1000,
    })),
    moves: moves.map((move, index) => moveJson(move, review.grades[index] ?? null)),
  };
}

function moveJson(move: TimedMove, grade: Grade | null): object {
  const cell = move.type === "resign" ? null : move.cell;
  const made = { type: move.type, cell, seconds: move.clock / 1000 };
  if (grade?.kind !== "guess" || cell === null) {
    return { ...made, guess: false, needless: false, risk: grade?.kind === "safe" ? 0 : null };
  }
  const { needless, risk, advice } = grade;
  const { targets: safe, numbers, mines } = advice;
  const better = betterCell(grade, cell);
  const reason = say(advice.message);
  return {
    ...made,
    guess: true,
    needless,
    risk,
    missed: needless ? { safe, numbers, mines, reason } : null,
    better: better && { cell: better, risk: advice.risk, reason },
  };
}
