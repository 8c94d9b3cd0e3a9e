import { ok, type Result } from "@pegbox/core";
import { type Cell, type FirstClick, isHidden, type Position } from "@pegbox/core/minesweeper";
import {
  CENSUS_WORK,
  type Census,
  noLayout,
  prove,
  SAFE,
  type Sheet,
  sheetOf,
} from "@pegbox/core/minesweeper/solver";
import { type Effort, guesserFor } from "./solver/effort.ts";
import { firstCell } from "./solver/first.ts";
import type { Guess } from "./solver/guess.ts";

/** What the game promises about its first move. A `View` has both. */
export interface Opening {
  readonly firstClick?: FirstClick | undefined;
  readonly start?: Cell | null;
}

/** What the computer player makes of a position, with all that it proved decided on the sheet. */
export type Choice = { readonly sheet: Sheet; readonly census: Census } & (
  | { readonly type: "safe" | "start" | "first" | "none"; readonly spots: readonly number[] }
  | { readonly type: "guess"; readonly spots: readonly [number]; readonly guess: Guess }
);

export function choose(
  position: Position,
  opening: Opening,
  effort: Effort = "normal",
): Result<Choice> {
  const { firstClick = "any", start } = opening;
  const sheet = sheetOf(position);
  const { width, height } = sheet.board;
  const untouched = sheet.unknown === width * height;
  let census = prove(sheet, { left: CENSUS_WORK });
  if (census === null) return noLayout(position);

  const safe = sheet.all(SAFE);
  if (safe.length > 0) return ok({ sheet, census, type: "safe", spots: safe });
  if (sheet.unknown === 0) return ok({ sheet, census, type: "none", spots: [] });
  if (start && isHidden(position.rows[start[0]]?.[start[1]])) {
    return ok({ sheet, census, type: "start", spots: [sheet.spotOf(start)] });
  }
  if (untouched) {
    const spots = [sheet.spotOf(firstCell(sheet.board, firstClick))];
    return ok({ sheet, census, type: "first", spots });
  }
  // Looking ahead starts from a census of the sheet as it now stands.
  if (census.exact && census.mark < sheet.trail.length) {
    census = prove(sheet, { left: CENSUS_WORK }) as Census;
  }
  const guess = guesserFor(effort)(sheet, census);
  return ok({ sheet, census, type: "guess", spots: [guess.spot], guess });
}
