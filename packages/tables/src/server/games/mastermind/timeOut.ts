import { type Board, type Code, type Move, palette, type View } from "@pegbox/core/mastermind";

/** A breaker repeats a guess, which tells nothing. A setter gets a code that anyone can foresee. */
export function timeOut({ rules, round }: View): Move {
  if (round.phase === "set") return { type: "set", code: coloursInOrder(rules, 0) };
  // From the second colour, so that the clock's guess never breaks the clock's code.
  return { type: "guess", code: round.rows.at(-1)?.guess ?? coloursInOrder(rules, 1) };
}

function coloursInOrder(board: Board, first: number): Code {
  return palette(board)
    .repeat(board.pegs)
    .slice(first, first + board.pegs);
}
