import type { Message } from "@pegbox/messages";
import { m } from "@pegbox/messages/minesweeper-solver";
import { ok, type Refused, type Result, refuse } from "../../result.ts";
import type { Position } from "../position.ts";
import { sizeOf } from "../rows.ts";
import { CENSUS_WORK, prove } from "./census.ts";
import { countPiece, linkedClues } from "./piece.ts";
import { MINED, SAFE, Sheet, UNKNOWN } from "./sheet.ts";

export interface Odds {
  /** Null for a revealed cell. Only a proof gives exactly 0 or 1. */
  readonly mineProbability: readonly (readonly (number | null)[])[];
  /** False past the work limit, where the figures between 0 and 1 are estimates. */
  readonly exact: boolean;
}

/** @internal */
export function sheetOf({ rows, mines }: Position): Sheet {
  return new Sheet({ ...sizeOf(rows), mines }).load(rows);
}

/** Each hidden cell's chance of a mine. Refuses a position that no layout fits. */
export function odds(position: Position, work: number = 3 * CENSUS_WORK): Result<Odds> {
  const sheet = sheetOf(position);
  const census = prove(sheet, { left: work });
  if (census === null) return noLayout(position);
  const mineProbability = position.rows.map((symbols, row) => {
    const first = sheet.spotOf([row, 0]);
    return Array.from({ length: symbols.length }, (_, column) => {
      const state = sheet.state[first + column];
      if (state === UNKNOWN) return census.chance[first + column]!;
      return state === MINED ? 1 : state === SAFE ? 0 : null;
    });
  });
  return ok({ mineProbability, exact: census.exact });
}

/** Says why a position that no layout fits is impossible. @internal */
export function noLayout(position: Position): Refused {
  return refuse("no-layout", causeOf(position));
}

function causeOf(position: Position): Message {
  const sheet = sheetOf(position);
  const clueAt = (spot: number): Record<"clue" | "row" | "column", number> => {
    const [row, column] = sheet.cellOf(spot);
    return { clue: sheet.state[spot]!, row, column };
  };
  const isBroken = (state: number, spot: number): boolean =>
    state < UNKNOWN && (sheet.need(spot) < 0 || sheet.need(spot) > sheet.unknownNear[spot]!);
  const crowded = sheet.state.findIndex(isBroken);
  if (crowded >= 0) return m.crowded({ ...clueAt(crowded), hidden: sheet.unknownNear[crowded]! });
  sheet.settle();
  const broken = sheet.state.findIndex(isBroken);
  if (broken >= 0) return m.contradicts(clueAt(broken));

  const budget = { left: CENSUS_WORK };
  let least = position.mines - sheet.minesLeft;
  let most = least + sheet.unknown;
  for (const clues of linkedClues(sheet, sheet.clues())) {
    const piece = countPiece(sheet, clues, budget);
    if (piece === null) continue;
    if (piece.ways.length === 0) return m.linkedContradict(clueAt(clues[0]!));
    least += piece.least;
    most -= piece.size - (piece.least + piece.ways.length - 1);
  }
  const { mines } = position;
  if (mines < least) return m.tooFewMines({ least, mines });
  return mines > most ? m.tooManyMines({ most, mines }) : m.wrongMines({ mines });
}
