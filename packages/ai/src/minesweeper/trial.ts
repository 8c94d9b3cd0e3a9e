import { deriveSeed, ok, type Result } from "@pegbox/core";
import {
  type Board,
  BURIED_MINE,
  boardOf,
  type Cell,
  type Ground,
  groundOf,
  type Layout,
  type Rules,
  seededGround,
} from "@pegbox/core/minesweeper";
import { type Census, generate, Sheet, sweep, under } from "@pegbox/core/minesweeper/solver";
import { shareInterval } from "../statistics/index.ts";
import { type Effort, guesserFor } from "./solver/effort.ts";
import { firstCell } from "./solver/first.ts";
import { chooseGuess } from "./solver/guess.ts";
import { clearsStrictly } from "./strictTrial.ts";

export interface Tally {
  readonly games: number;
  readonly wins: number;
}

/** Plays the games numbered `from` up to `to` of a seed's series, so that ranges add up. */
export function playGames(
  rules: Rules,
  seed: string,
  from: number,
  to: number,
  effort: Effort = "normal",
): Result<Tally> {
  const first = firstCell(rules, rules.firstClick);
  const guess = guesserFor(effort);
  let wins = 0;
  for (let game = from; game < to; game++) {
    const own = deriveSeed(seed, "game", game);
    const layout = rules.noGuess ? generate(rules, own) : null;
    if (layout?.ok === false) return layout;
    const won = layout
      ? winsOn(layout.value, effort)
      : rules.strict
        ? clearsStrictly(rules, own, first, guess)
        : clears(rules, seededGround(rules, own, first), first, guess);
    if (won) wins++;
  }
  return ok({ games: to - from, wins });
}

/** Whether the computer wins on a fixed layout. */
export function winsOn(layout: Layout, effort: Effort = "normal"): boolean {
  const board = boardOf(layout);
  return clears(
    board,
    groundOf(layout),
    layout.start ?? firstCell(board, "any"),
    guesserFor(effort),
  );
}

/** The game that `nextMoves` would play, on one sheet that is kept from move to move. */
export function clears(
  board: Board,
  ground: Ground,
  first: Cell,
  guess: (sheet: Sheet, census: Census) => { readonly spot: number } = chooseGuess,
): boolean {
  const sheet = new Sheet(board);
  let spot = sheet.spotOf(first);
  while (under(sheet, ground, spot) !== BURIED_MINE) {
    const stuck = sweep(sheet, ground, spot);
    if (stuck === null) return true;
    spot = guess(sheet, stuck).spot;
  }
  return false;
}

/** A share of games won, with Wilson's 95% interval. */
export interface WinRate {
  readonly rate: number;
  readonly low: number;
  readonly high: number;
}

/** The share of games won, with its 95% interval. */
export function winRate({ games, wins }: Tally): WinRate {
  const [low, high] = shareInterval(wins, games);
  return { rate: games === 0 ? 0 : wins / games, low, high };
}
