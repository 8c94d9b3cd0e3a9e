// A bot is given a new stream for each move, and remembers nothing. So for each move it draws a
// relabelling evenly from those that give its guesses so far their standard spelling. The opponent
// cannot tell that from one relabelling drawn at the start and kept for the game.
import type { Random } from "@pegbox/core";
import { type Board, type Code, palette } from "@pegbox/core/mastermind";
import { placeOrders } from "./symmetry.ts";

export interface Relabelling {
  /** From the board's spelling to the standard one, which is always in colours. */
  apply(code: Code): Code;
  undo(code: Code): Code;
}

export function drawRelabelling(
  board: Board,
  guesses: readonly Code[],
  random: Random,
): Relabelling {
  const standard = palette({ ...board, digits: false });
  const places = random.shuffled([...Array(board.pegs).keys()]);
  const spare = random.shuffled([...palette(board)]);
  const spellings = placeOrders(places).map((order) => {
    const pegs = guesses.flatMap((guess) => order.map((place) => guess[place]!));
    const colours = [...new Set([...pegs, ...spare])];
    return { order, colours, rank: pegs.map((peg) => colours.indexOf(peg)).join("") };
  });
  const { order, colours } = spellings.reduce((a, b) => (b.rank < a.rank ? b : a));
  return {
    apply: (code) => order.map((place) => standard[colours.indexOf(code[place]!)]).join(""),
    undo: (code) =>
      order.map((_, place) => colours[standard.indexOf(code[order.indexOf(place)]!)]).join(""),
  };
}
