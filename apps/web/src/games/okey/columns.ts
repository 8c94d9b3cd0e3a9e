import { COLUMNS } from "@pegbox/play/games/okey";

/** Where a full row would make the tiles too small to tap. The style sheet asks the same. */
export const NARROW = "(width < 34rem)";

export function columnsNow(): number {
  return matchMedia(NARROW).matches ? COLUMNS.short : COLUMNS.full;
}
