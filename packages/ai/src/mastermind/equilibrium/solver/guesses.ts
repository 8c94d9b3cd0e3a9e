import { allCodes, type Board, type Code, score } from "@pegbox/core/mastermind";
import { Symmetry } from "../../solver/symmetry.ts";

/** After this many guesses, too little symmetry is left to be worth finding. */
const DEEPEST_SYMMETRY = 2;

/** Every guess's reply to every code. Codes go by their place in colour order, and reply 0 wins. */
export class ReplyTable {
  readonly codes: readonly Code[];
  /** Row by row, a row for each guess. */
  readonly replies: Uint8Array;
  readonly kindsOfReply: number;

  constructor(board: Board) {
    const codes = allCodes(board);
    this.codes = codes;
    this.replies = new Uint8Array(codes.length ** 2);
    const numbers = new Map<number, number>();
    for (let guess = 0; guess < codes.length; guess++) {
      for (let code = 0; code <= guess; code++) {
        const { black, white } = score(codes[code]!, codes[guess]!);
        const feedback = black * (board.pegs + 1) + white;
        const reply = numbers.get(feedback) ?? numbers.size;
        numbers.set(feedback, reply);
        this.replies[guess * codes.length + code] = reply;
        this.replies[code * codes.length + guess] = reply;
      }
    }
    this.kindsOfReply = numbers.size;
  }
}

/** The guesses worth trying after some others: one of each kind that relabelling makes alike. */
export class Candidates {
  readonly guesses: Uint16Array;
  private readonly next = new Map<number, Candidates>();
  private readonly codes: readonly Code[];
  private readonly symmetry: Symmetry;
  private readonly depth: number;

  constructor(codes: readonly Code[], symmetry: Symmetry, depth = 0) {
    this.codes = codes;
    this.symmetry = symmetry;
    this.depth = depth;
    const firsts = new Map<number, number>();
    for (const [guess, code] of codes.entries()) {
      const kind = depth > DEEPEST_SYMMETRY ? guess : symmetry.rank(code);
      if (!firsts.has(kind)) firsts.set(kind, guess);
    }
    this.guesses = Uint16Array.from(firsts.values());
  }

  static first(board: Board, { codes }: ReplyTable): Candidates {
    return new Candidates(codes, Symmetry.of(board));
  }

  after(guess: number): Candidates {
    if (this.depth > DEEPEST_SYMMETRY) return this;
    const key = this.depth === DEEPEST_SYMMETRY ? 0 : guess;
    let next = this.next.get(key);
    if (next === undefined) {
      next = new Candidates(this.codes, this.symmetry.after(this.codes[guess]!), this.depth + 1);
      this.next.set(key, next);
    }
    return next;
  }
}
