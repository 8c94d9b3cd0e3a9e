import { createRandom, deriveSeed, type Random } from "../../random.ts";
import { type Cell, indexOf } from "../cell.ts";
import { BURIED_MINE, bury, type Ground } from "../ground.ts";
import type { Ruling } from "../move.ts";
import type { Position } from "../position.ts";
import { holdsMine } from "../ruling.ts";
import { CENSUS_WORK, prove } from "../solver/census.ts";
import { drawMines } from "../solver/draw.ts";
import { sheetOf } from "../solver/odds.ts";
import { deduce } from "../solver/pairs.ts";
import { MINED, SAFE, type Sheet, UNKNOWN } from "../solver/sheet.ts";
import { under } from "../solver/sweep.ts";

/** @internal */
export interface Decision {
  readonly ruling: Ruling;
  /** The ground that was given, unless the mines had to move. */
  readonly ground: Ground;
}

/** Where the whole board is too tangled to count, only mines this near the move are moved. */
const REACHES = [Infinity, 8, 4, 2];

/**
 * What strict rules make of opening some hidden cells at once. `ground` is any layout that fits the
 * position. The proofs are those that a hint finds, so following a hint is never a needless guess.
 * @internal
 */
export function decide(
  position: Position,
  ground: Ground,
  cells: readonly Cell[],
  seed: string,
  work: number = CENSUS_WORK,
): Decision {
  if (isPlainlySafe(position, cells)) return { ruling: "safe", ground };
  const sheet = sheetOf(position);
  prove(sheet, { left: work });
  const spots = cells.map((cell) => sheet.spotOf(cell));
  if (spots.some((spot) => sheet.state[spot] === MINED)) return { ruling: "mine", ground };
  const doubtful = spots.filter((spot) => sheet.state[spot] === UNKNOWN);
  if (doubtful.length === 0) return { ruling: "safe", ground };

  const needless = sheet.state.includes(SAFE);
  const ruling = needless ? "needless" : "forced";
  if (holdsMine(position, ground, cells) === needless) return { ruling, ground };
  // Each position of a game has a stream of its own, which marks and reloads do not change.
  const shown = sheet.state.filter((state) => state < UNKNOWN).length;
  const random = createRandom(deriveSeed(seed, "strict", shown));
  const laid = needless
    ? layAgain(sheet, ground, [random.pick(doubtful)], MINED, random, work)
    : layAgain(sheet, ground, doubtful, SAFE, random, work);
  if (laid === "unknown") return { ruling: "unjudged", ground };
  if (laid !== "no-layout") return { ruling, ground: laid };
  // The wrong flags of a chord can prove that it opens a mine, though not which.
  return { ruling: needless ? "unjudged" : "mine", ground };
}

/** Most moves need no counting. */
function isPlainlySafe(position: Position, cells: readonly Cell[]): boolean {
  const sheet = sheetOf(position);
  const allSafe = (): boolean => cells.every((cell) => sheet.state[sheet.spotOf(cell)] === SAFE);
  return (sheet.settle() && allSafe()) || (deduce(sheet) && allSafe());
}

/** A layout that fits the sheet, in which some unknown spots are all `MINED` or all `SAFE`. */
function layAgain(
  sheet: Sheet,
  ground: Ground,
  spots: readonly number[],
  verdict: number,
  random: Random,
  work: number,
): Ground | "no-layout" | "unknown" {
  for (const spot of spots) sheet.decide(spot, verdict);
  if (!sheet.settle()) return "no-layout";
  for (const reach of REACHES) {
    pinBeyond(sheet, ground, sheet.cellOf(spots[0] as number), reach);
    const mines = drawMines(sheet, random, { left: work });
    if (mines === "over-budget") continue;
    if (mines === "no-layout") return reach === Infinity ? mines : "unknown";
    const laid = new Uint8Array(ground.length);
    for (const mine of mines) bury(sheet.board, laid, indexOf(sheet.board, sheet.cellOf(mine)));
    return laid;
  }
  return "unknown";
}

/** Decides as they now lie the spots out of reach that touch a number. */
function pinBeyond(sheet: Sheet, ground: Ground, [row, column]: Cell, reach: number): void {
  for (const clue of sheet.clues()) {
    for (const spot of sheet.near(clue, UNKNOWN)) {
      const [down, across] = sheet.cellOf(spot);
      if (Math.max(Math.abs(down - row), Math.abs(across - column)) <= reach) continue;
      sheet.decide(spot, under(sheet, ground, spot) === BURIED_MINE ? MINED : SAFE);
    }
  }
}
