import type { Size } from "./terminal.ts";
import { clamp } from "./text.ts";

export const ENTRIES_ABREAST = 4;
/** Each with the blank line below it. */
const LOGO_ROWS = 6;
const GAME_ROWS = 3;

/** The ways to play come first, on a shorter row. */
export function inRows<Entry>(entries: readonly Entry[]): Entry[][] {
  const rows: Entry[][] = [];
  for (let end = entries.length; end > 0; end -= ENTRIES_ABREAST) {
    rows.unshift(entries.slice(Math.max(0, end - ENTRIES_ABREAST), end));
  }
  return rows;
}

/** A large window puts each game on a card, and a larger one doubles the logo. */
export function fitLarge(games: number, { columns, rows }: Size): { cards: boolean; scale: 1 | 2 } {
  const cards = columns >= 90 && LOGO_ROWS + games * (GAME_ROWS + 2) <= rows;
  const doubled = columns >= 150 && 2 * LOGO_ROWS + games * (GAME_ROWS + 3) <= rows;
  return { cards, scale: doubled ? 2 : 1 };
}

/** Where the games do not all fit, the logo goes first, and then they scroll with the chosen one. */
export function fitGames(
  games: number,
  chosen: number,
  rows: number,
): { logo: boolean; from: number; to: number } {
  const shown = clamp(Math.floor(rows / GAME_ROWS), 1, games);
  const from = clamp(chosen - Math.floor(shown / 2), 0, games - shown);
  return { logo: LOGO_ROWS + games * GAME_ROWS <= rows, from, to: from + shown };
}
