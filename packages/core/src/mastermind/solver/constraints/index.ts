import type { Random } from "../../../random.ts";
import { allCodes, type Code, codeCount, palette } from "../../code.ts";
import { fits, type Row } from "../../row.ts";
import type { Board } from "../../rules.ts";
import { findCode } from "../findCode.ts";

const MOST_LISTED = 100_000;

/** A guess that could be the code, or undefined if no code fits. */
export function searchGuess(board: Board, rows: readonly Row[], random: Random): Code | undefined {
  return sampleCodes(board, rows, random, 1)[0];
}

/** Codes that fit, drawn with replacement. Empty if none does. */
export function sampleCodes(
  board: Board,
  rows: readonly Row[],
  random: Random,
  count: number,
): Code[] {
  const codes = listCodes(board, rows);
  if (codes?.length === 0) return [];
  return Array.from({ length: count }).flatMap(
    () => (codes === null ? findShuffled(board, rows, random) : random.pick(codes)) ?? [],
  );
}

/** How many codes fit, or null where that is too much work. */
export function countCodes(board: Board, rows: readonly Row[]): number | null {
  return rows.length === 0 ? codeCount(board) : (listCodes(board, rows)?.length ?? null);
}

function listCodes(board: Board, rows: readonly Row[]): Code[] | null {
  return codeCount(board) > MOST_LISTED ? null : allCodes(board).filter((code) => fits(code, rows));
}

function findShuffled(board: Board, rows: readonly Row[], random: Random): Code | undefined {
  const plain = [...palette(board)];
  const mixed = random.shuffled(plain);
  const recolour = (code: Code, from: string[], to: string[]): Code =>
    [...code].map((colour) => to[from.indexOf(colour)]).join("");
  const found = findCode(
    board,
    rows.map((row) => ({ ...row, guess: recolour(row.guess, plain, mixed) })),
  );
  return found && recolour(found, mixed, plain);
}
