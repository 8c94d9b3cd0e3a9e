// What takes more than two numbers, found by counting their layouts.
import { type Budget, countPiece, type Sheet, weighAlone } from "@pegbox/core/minesweeper/solver";
import { distance } from "./inference.ts";

const LONGEST_TRIMMED = 60;

/** The spots that these clues prove by themselves. */
export function provedBy(
  sheet: Sheet,
  clues: readonly number[],
  budget: Budget,
): { safe: number[]; mines: number[] } {
  const piece = countPiece(sheet, clues, budget);
  if (piece === null) return { safe: [], mines: [] };
  weighAlone(piece, 0);
  const spotsAt = (chance: number): number[] =>
    piece.boxes.flatMap((box, at) => (piece.chances[at] === chance ? box.spots : []));
  return { safe: spotsAt(0), mines: spotsAt(1) };
}

/** Drops each clue that the proof of a spot can do without, the farthest first. */
export function trim(
  sheet: Sheet,
  clues: readonly number[],
  spot: number,
  budget: Budget,
): number[] {
  const proves = (some: readonly number[]): boolean => {
    const { safe, mines } = provedBy(sheet, some, budget);
    return safe.includes(spot) || mines.includes(spot);
  };
  let needed = clues.toSorted((a, b) => distance(sheet, a, spot) - distance(sheet, b, spot));
  if (proves(needed.slice(0, LONGEST_TRIMMED))) needed = needed.slice(0, LONGEST_TRIMMED);
  for (let at = needed.length - 1; at >= 0 && needed.length <= LONGEST_TRIMMED; at--) {
    if (proves(needed.toSpliced(at, 1))) needed.splice(at, 1);
  }
  return needed;
}
