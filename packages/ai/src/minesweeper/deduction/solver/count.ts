// What takes the number of mines on the whole board.
import { MINED, SAFE, type Sheet, UNKNOWN } from "@pegbox/core/minesweeper/solver";
import { around, type Inference, infer } from "./inference.ts";

const MOST_ADDED = 6;
const MOST_TRIED = 5000;

/**
 * Counts as a player does, where that is enough: numbers that share no cell hold so many mines
 * between them that the cells beyond are all safe, or so few that those are all mines.
 * Otherwise it cites every number. `solved` has all that can be proved decided on it.
 */
export function fromCount(
  sheet: Sheet,
  solved: Sheet,
  isWanted: (spot: number) => boolean,
): Inference {
  const unknown = sheet.all(UNKNOWN);
  const known = { knownMines: sheet.all(MINED), knownSafe: sheet.all(SAFE) };
  const clues = sheet.clues();
  let tried = 0;

  function addUp(chosen: readonly number[], from: number, more: number): Inference | null {
    tried++;
    const taken = around(sheet, chosen, UNKNOWN);
    if (more === 0) return beyond(chosen, taken);
    for (let at = from; at < clues.length && tried++ < MOST_TRIED; at++) {
      if (sheet.near(clues[at]!, UNKNOWN).some((spot) => taken.includes(spot))) continue;
      const found = addUp([...chosen, clues[at]!], at + 1, more - 1);
      if (found !== null) return found;
    }
    return null;
  }
  function beyond(chosen: readonly number[], taken: readonly number[]): Inference | null {
    const left = chosen.reduce((mines, clue) => mines - sheet.need(clue), sheet.minesLeft);
    if (left !== 0 && left !== unknown.length - taken.length) return null;
    const rest = unknown.filter((spot) => !taken.includes(spot));
    if (!rest.some(isWanted)) return null;
    const proved = left === 0 ? { safe: rest, mines: [] } : { safe: [], mines: rest };
    return { ...infer(sheet, "count", chosen, proved), ...known, apart: true };
  }

  for (let size = 0; size <= MOST_ADDED; size++) {
    const found = addUp([], 0, size);
    if (found !== null) return found;
  }
  const provedAs = (state: number): number[] =>
    unknown.filter((spot) => solved.state[spot] === state);
  const proved = { safe: provedAs(SAFE), mines: provedAs(MINED) };
  return { ...infer(sheet, "count", clues, proved), ...known };
}
