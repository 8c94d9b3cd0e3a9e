import { unwrap } from "@pegbox/core";
import {
  type Cell,
  type Ending,
  FLAG,
  isHidden,
  type Move,
  minesweeper,
  neighboursOf,
  type Position,
  positionOf,
  type Rules,
  type Setup,
  type View,
} from "@pegbox/core/minesweeper";
import { createReferee, type Referee, type Risk } from "./referee.ts";

/** Moves that the rules accept, one after another. A `Replay` is one. */
export interface PlayedGame {
  readonly rules: Rules;
  readonly setup: Setup;
  readonly moves: readonly Move[];
}

/** A move after the first click that opens a cell which is not proved safe. */
export interface Gamble extends Risk {
  /** Some hidden cell was proved safe. */
  readonly needless: boolean;
}

export interface Guess extends Gamble {
  /** Its place among the game's moves, from 0. */
  readonly move: number;
  /** The cell that was pressed: for a chord, the number. */
  readonly cell: Cell;
  /** What the player saw before it. */
  readonly position: Position;
}

/** The hidden cells that a move opens by itself, before any opening spreads. */
export function openedBy({ rules, rows }: View, move: Move): Cell[] {
  if (move.type === "reveal") return [move.cell];
  if (move.type !== "chord") return [];
  return neighboursOf(rules, move.cell).filter(([row, column]) => {
    const symbol = rows[row]?.[column];
    return isHidden(symbol) && symbol !== FLAG;
  });
}

/** Null if the move is no guess. The referee must have followed the game up to `view`. */
export function gambleOf(referee: Referee, view: View, move: Move): Gamble | null {
  if (view.revealed === 0) return null;
  const taken = referee.riskOf(openedBy(view, move));
  return taken.risk === 0 ? null : { ...taken, needless: referee.hasSafeCell() };
}

/**
 * Plays a game over, and visits each move with a referee that has followed it so far. A game that
 * stops short ends as if it had been given up.
 */
export function walk(
  { rules, setup, moves }: PlayedGame,
  visit: (referee: Referee, before: View, move: Move, index: number) => void,
): Ending {
  let state = minesweeper.start(rules, setup);
  let view = minesweeper.view(state, 0);
  const referee = createReferee(positionOf(view));
  for (const [index, move] of moves.entries()) {
    referee.follow(view.rows);
    visit(referee, view, move, index);
    state = unwrap(minesweeper.play(state, 0, move));
    view = minesweeper.view(state, 0);
  }
  return (state.ending ?? unwrap(minesweeper.play(state, 0, { type: "resign" })).ending) as Ending;
}

/** A game's guesses, in order. It looks for no reasons and no better moves, and so is quick. */
export function guessesOf(game: PlayedGame): Guess[] {
  const guesses: Guess[] = [];
  walk(game, (referee, before, move, index) => {
    const gamble = gambleOf(referee, before, move);
    if (gamble === null || move.type === "resign") return;
    guesses.push({ ...gamble, move: index, cell: move.cell, position: positionOf(before) });
  });
  return guesses;
}
