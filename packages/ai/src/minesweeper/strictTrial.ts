import {
  BURIED_MINE,
  type Cell,
  HIDDEN,
  type Position,
  type Rules,
  seededGround,
} from "@pegbox/core/minesweeper";
import { type Census, Sheet, sweep, UNKNOWN, under } from "@pegbox/core/minesweeper/solver";
import { decide } from "@pegbox/core/minesweeper/strict";
import { chooseGuess } from "./solver/guess.ts";

/** As `clears`, under strict rules: each guess is put to the judge, who sees only what is shown. */
export function clearsStrictly(
  rules: Rules,
  seed: string,
  first: Cell,
  guess: (sheet: Sheet, census: Census) => { readonly spot: number } = chooseGuess,
): boolean {
  const sheet = new Sheet(rules);
  let ground = seededGround(rules, seed, first);
  let spot = sheet.spotOf(first);
  while (under(sheet, ground, spot) !== BURIED_MINE) {
    const stuck = sweep(sheet, ground, spot);
    if (stuck === null) return true;
    spot = guess(sheet, stuck).spot;
    ground = decide(shownOn(sheet), ground, [sheet.cellOf(spot)], seed).ground;
  }
  return false;
}

function shownOn(sheet: Sheet): Position {
  const { width, height, mines } = sheet.board;
  const rows = Array.from({ length: height }, (_, row) => {
    const first = sheet.spotOf([row, 0]);
    const states = sheet.state.subarray(first, first + width);
    return Array.from(states, (state) => (state < UNKNOWN ? state : HIDDEN)).join("");
  });
  return { rows, mines };
}
