import { BURIED_MINE, type Ground } from "../ground.ts";
import type { Budget } from "./budget.ts";
import { CENSUS_WORK, type Census, decideCertain, takeCensus } from "./census.ts";
import { deduce } from "./pairs.ts";
import { SAFE, type Sheet } from "./sheet.ts";

/** What lies under a spot of the sheet. @internal */
export function under(sheet: Sheet, ground: Ground, spot: number): number {
  const row = Math.floor(spot / sheet.stride);
  return ground[spot - 2 * row - 2 * sheet.board.width - 2]!;
}

/**
 * Reveals a spot that holds no mine, and then all that can be proved safe, the cheapest proofs
 * first. Returns the census of the position where that ends, or null if the board is cleared.
 * The work done is charged to `account`, which does not limit it.
 * @internal
 */
export function sweep(
  sheet: Sheet,
  ground: Ground,
  first: number,
  account?: Budget,
): Census | null {
  const { trail, state } = sheet;
  let shown = trail.length;
  sheet.decide(first, SAFE);
  for (;;) {
    for (; shown < trail.length; shown++) {
      const spot = trail[shown]!;
      if (spot < 0 || state[spot] !== SAFE) continue;
      const number = under(sheet, ground, spot);
      if (number === BURIED_MINE) throw new Error("A mine was taken for safe");
      sheet.show(spot, number);
      sheet.settle();
    }
    if (sheet.unknown === sheet.minesLeft) return null;
    if (account) account.left -= state.length;
    deduce(sheet);
    if (shown < trail.length) continue;
    const budget = { left: CENSUS_WORK };
    const census = takeCensus(sheet, budget)!;
    if (account) account.left -= CENSUS_WORK - budget.left;
    decideCertain(sheet, census);
    if (shown === trail.length) return census;
  }
}
