// Renaming the colours and reordering the places changes nothing in a game. Of all the ways to
// write some guesses, the standard one is the first in colour order. Two next guesses with the same
// standard spelling are the same guess in disguise, and a search needs to try only one.
import { type Board, type Code, palette } from "@pegbox/core/mastermind";

/** Beyond this there are too many orders of the places, and only colours are renamed. */
const MOST_PEGS_REORDERED = 5;

/** One way to rewrite codes. */
interface Spelling {
  readonly order: readonly number[];
  /** The colours met so far. Each is renamed to the colour at its index in the palette. */
  readonly met: string;
}

/** All the ways to rewrite the guesses so far that give their standard spelling. */
export class Symmetry {
  private readonly colours: string;
  private readonly spellings: readonly Spelling[];

  private constructor(colours: string, spellings: readonly Spelling[]) {
    this.colours = colours;
    this.spellings = spellings;
  }

  static of(board: Board): Symmetry {
    const orders = placeOrders([...Array(board.pegs).keys()]);
    return new Symmetry(
      palette(board),
      orders.map((order) => ({ order, met: "" })),
    );
  }

  /** How many spellings `rank` has to try. */
  get size(): number {
    return this.spellings.length;
  }

  /** A number that two guesses share exactly when they have the same standard spelling. */
  rank(guess: Code): number {
    let least = Number.POSITIVE_INFINITY;
    for (const spelling of this.spellings) least = Math.min(least, rankIn(spelling, guess));
    return least;
  }

  standard(guess: Code): Code {
    const digits = String(this.rank(guess)).padStart(guess.length, "0");
    return [...digits].map((digit) => this.colours[Number(digit)]).join("");
  }

  after(guess: Code): Symmetry {
    const least = this.rank(guess);
    const spellings = this.spellings
      .filter((spelling) => rankIn(spelling, guess) === least)
      .map(({ order, met }) => ({
        order,
        met: [...new Set([...met, ...order.map((place) => guess[place])])].join(""),
      }));
    return new Symmetry(this.colours, spellings);
  }
}

function rankIn({ order, met }: Spelling, guess: Code): number {
  let names = met;
  let rank = 0;
  for (const place of order) {
    let name = names.indexOf(guess[place]!);
    if (name === -1) {
      name = names.length;
      names += guess[place];
    }
    rank = rank * 10 + name;
  }
  return rank;
}

/** The orders of these places that a standard spelling chooses among. */
export function placeOrders(places: readonly number[]): (readonly number[])[] {
  return places.length > MOST_PEGS_REORDERED ? [places] : permutations(places);
}

function permutations(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first, index) =>
    permutations(items.toSpliced(index, 1)).map((rest) => [first, ...rest]),
  );
}
