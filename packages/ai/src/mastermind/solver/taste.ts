// A player's taste: how much more often than chance they choose each colour in each place. Chance
// is measured among the codes that were still possible, or a colour would seem a favourite just
// because the answers had pointed to it.
import { type Board, fits, formatRow, palette } from "@pegbox/core/mastermind";
import type { PastGame } from "../habits.ts";
import type { Listing } from "./listing.ts";

/** Pegs of no preference that are added to each count, so that a little evidence says little. */
const COLOUR_DOUBT = 8;
const PLACE_DOUBT = 8;

export interface Taste {
  /** By colour of the palette, with 1 for no preference. */
  readonly colours: readonly number[];
  /** How readily they guess each code of the listing. */
  readonly appeal: Float64Array;
}

/** The first `count` codes of the listing stand for the board, and it holds every guess as well. */
export function learnTaste(
  board: Board,
  games: readonly PastGame[],
  { codes, indexes, scorer }: Listing,
  count: number,
): Taste {
  const colours = palette(board);
  const cells = board.pegs * board.colours;
  const cellOf = new Uint8Array(codes.length * board.pegs);
  codes.forEach((code, index) => {
    for (let place = 0; place < board.pegs; place++) {
      cellOf[index * board.pegs + place] = colours.indexOf(code[place]!) * board.pegs + place;
    }
  });
  const spread = (some: readonly number[]): Float64Array => {
    const shares = new Float64Array(cells);
    for (const code of some) {
      for (let at = code * board.pegs; at < (code + 1) * board.pegs; at++) shares[cellOf[at]!]!++;
    }
    return shares.map((pegs) => pegs / some.length);
  };

  const all = indexes.slice(0, count);
  const even = spread(all);
  const indexOf = new Map(codes.map((code, index) => [code, index]));
  const chosen = new Float64Array(cells);
  const expected = new Float64Array(cells);
  // A choice that is repeated in the same position is one choice.
  const counted = new Set<string>();
  for (const { rows } of games) {
    let left = all;
    for (const [turn, row] of rows.entries()) {
      const earlier = rows.slice(0, turn);
      const guess = indexOf.get(row.guess)!;
      const choice = [...earlier.map(formatRow), row.guess].join();
      if (left.length < 2) break;
      if (!counted.has(choice)) {
        counted.add(choice);
        add(chosen, spread([guess]));
        add(expected, turn > 0 && fits(row.guess, earlier) ? spread(left) : even);
      }
      const reply = scorer.replyOf(row.feedback);
      left = left.filter((code) => scorer.reply(code, guess) === reply);
    }
  }

  const pegsOf = (counts: Float64Array, colour: number): number =>
    counts.subarray(colour * board.pegs, (colour + 1) * board.pegs).reduce((a, b) => a + b);
  const byColour = [...colours].map(
    (_, colour) =>
      (pegsOf(chosen, colour) + COLOUR_DOUBT) / (pegsOf(expected, colour) + COLOUR_DOUBT),
  );
  const byCell = chosen.map((pegs, cell) => {
    const liking = byColour[Math.floor(cell / board.pegs)]!;
    return (liking * (pegs + PLACE_DOUBT)) / (liking * expected[cell]! + PLACE_DOUBT);
  });
  const appeal = new Float64Array(codes.length).fill(1);
  cellOf.forEach((cell, at) => {
    appeal[Math.floor(at / board.pegs)]! *= byCell[cell]!;
  });
  return { colours: byColour, appeal };
}

function add(sums: Float64Array, more: Float64Array): void {
  for (let cell = 0; cell < sums.length; cell++) sums[cell]! += more[cell]!;
}
