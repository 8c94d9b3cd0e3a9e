import type { Word } from "@pegbox/messages";
import { type Code, type Colour, colourMessage, palette } from "../code.ts";
import type { Board } from "../rules.ts";

/**
 * Something that is true or false of the code. A peg fact says "red is third", and a copy fact
 * says "there is a second red". A row's black pegs count its true peg facts, and its key pegs of
 * both kinds count its true copy facts, so most reasoning is counting.
 */
export interface Fact {
  readonly id: number;
  readonly colour: Colour;
  /** What the steps call the colour. */
  readonly name: Word;
  /** From 0 in a peg fact, and -1 in a copy fact. */
  readonly place: number;
  /** From 1 in a copy fact, and 0 in a peg fact. */
  readonly copy: number;
}

/** Every fact of a board. */
export class Facts {
  readonly board: Board;
  /** Whether colours are spoken of as digits. */
  readonly inDigits: boolean;
  readonly all: readonly Fact[];
  readonly pegs: readonly Fact[];
  readonly copies: readonly Fact[];
  readonly byPlace: readonly (readonly Fact[])[];
  private readonly byColour = new Map<Colour, { pegs: Fact[]; copies: Fact[] }>();

  constructor(board: Board, inDigits: boolean) {
    const all: Fact[] = [];
    const places = [...Array(board.pegs).keys()];
    for (const [index, colour] of [...palette(board)].entries()) {
      const digit = board.digits ? colour : String((index + 1) % 10);
      const name = inDigits || board.digits ? digit : colourMessage(colour);
      const add = (place: number, copy: number): Fact => {
        const fact = { id: all.length, colour, name, place, copy };
        all.push(fact);
        return fact;
      };
      this.byColour.set(colour, {
        pegs: places.map((place) => add(place, 0)),
        copies: (board.repeats ? places : [0]).map((before) => add(-1, before + 1)),
      });
    }
    this.board = board;
    this.inDigits = inDigits || board.digits;
    this.all = all;
    this.pegs = all.filter(isPeg);
    this.copies = all.filter((fact) => !isPeg(fact));
    this.byPlace = places.map((place) => all.filter((fact) => fact.place === place));
  }

  pegsOf(colour: Colour): readonly Fact[] {
    return this.byColour.get(colour)?.pegs ?? [];
  }

  copiesOf(colour: Colour): readonly Fact[] {
    return this.byColour.get(colour)?.copies ?? [];
  }

  /** The peg facts that would be true if this guess were the code. */
  pegsIn(guess: Code): Fact[] {
    return [...guess].flatMap((colour, place) => this.pegsOf(colour)[place] ?? []);
  }

  /** The copy facts that would be true if this guess were the code. */
  copiesIn(guess: Code): Fact[] {
    return [...guess].flatMap(
      (colour, place) =>
        this.copiesOf(colour)[guess.slice(0, place).split(colour).length - 1] ?? [],
    );
  }
}

export function isPeg(fact: Fact): boolean {
  return fact.copy === 0;
}

export function without(facts: readonly Fact[], others: readonly Fact[]): Fact[] {
  return facts.filter((fact) => !others.includes(fact));
}
