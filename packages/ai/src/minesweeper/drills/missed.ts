import { FLAG, sameCell } from "@pegbox/core/minesweeper";
import { findDeduction } from "../deduction/index.ts";
import { guessesOf, type PlayedGame } from "../review/guesses.ts";
import { type Drill, flagging, provedIn } from "./drill.ts";

/** A drill for each needless guess of a game, but only one for a safe cell that was missed twice. */
export function* missedDrills(game: PlayedGame): Generator<Drill> {
  const missed: Drill["reasons"][number][] = [];
  for (const { position, cell, needless } of guessesOf(game)) {
    const reason = needless ? findDeduction(position, { near: cell }) : null;
    if (reason === null || missed.some((other) => sameCell(other.cell, reason.cell))) continue;
    missed.push(reason);
    const proved = provedIn(position);
    const flags = proved.mines.filter(([row, column]) => position.rows[row]?.[column] === FLAG);
    yield { position: flagging(position, flags), ...proved, reasons: [reason], guessed: cell };
  }
}
