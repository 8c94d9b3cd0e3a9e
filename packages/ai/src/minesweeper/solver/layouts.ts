import { type Budget, MINED, SAFE, type Sheet, UNKNOWN } from "@pegbox/core/minesweeper/solver";

/** Every way to fill some unknown spots, with what each spot would then show. */
export interface Layouts {
  readonly spots: readonly number[];
  readonly count: number;
  /** `shows[place * stride + layout]` is the number on `spots[place]`, or `BLAST`. */
  readonly shows: Uint8Array;
  readonly stride: number;
}

export const BLAST = 9;
const STEP_WORK = 10;

/**
 * Lists the layouts of `spots` that hold `mines` mines, by trial and error. Null if there are more
 * than `most`, or past the work limit.
 */
export function listLayouts(
  sheet: Sheet,
  spots: readonly number[],
  mines: number,
  most: number,
  budget: Budget,
): Layouts | null {
  const { state, minesNear, trail } = sheet;
  const shows = new Uint8Array(spots.length * most);
  const minesElsewhere = sheet.minesLeft - mines;
  const unknownElsewhere = sheet.unknown - spots.length;
  let count = 0;

  function fill(from: number): boolean {
    const toPlace = sheet.minesLeft - minesElsewhere;
    const open = sheet.unknown - unknownElsewhere;
    if (toPlace < 0 || toPlace > open) return true;
    if (open === 0) {
      if (count === most) return false;
      for (let place = 0; place < spots.length; place++) {
        const spot = spots[place]!;
        shows[place * most + count] = state[spot] === MINED ? BLAST : minesNear[spot]!;
      }
      count++;
      return true;
    }
    let place = from;
    while (state[spots[place]!] !== UNKNOWN) place++;
    const mark = trail.length;
    for (let verdict = MINED; verdict <= SAFE; verdict++) {
      if (toPlace === (verdict === MINED ? 0 : open)) continue;
      budget.left -= STEP_WORK;
      sheet.decide(spots[place]!, verdict);
      const going = budget.left >= 0 && (!sheet.settle() || fill(place + 1));
      sheet.undo(mark);
      if (!going) return false;
    }
    return true;
  }

  return fill(0) ? { spots, count, shows, stride: most } : null;
}
