// Scores any two codes of a list, on any board. A code is two sets of bits: "this colour in this
// place", and "at least this many of this colour". The bits that two codes share are the black
// pegs in the first set, and all the key pegs in the second.
import { type Code, palette } from "../../code.ts";
import type { Feedback } from "../../feedback.ts";
import type { Board } from "../../rules.ts";

/** Feedback as one number, below `replyCount`. */
export type Reply = number;

/** @internal */
export class Scorer {
  readonly replyCount: number;
  readonly win: Reply;
  private readonly pegs: number;
  /** Words for each code: those of the two sets, turn about. */
  private readonly stride: number;
  private readonly bits: Int32Array;

  constructor(board: Board, codes: readonly Code[]) {
    const { pegs, colours } = board;
    this.pegs = pegs;
    this.win = this.replyOf({ black: pegs, white: 0 });
    this.replyCount = this.win + 1;
    this.stride = 2 * Math.ceil((pegs * colours) / 32);
    this.bits = new Int32Array(codes.length * this.stride);
    const letters = palette(board);
    const seen = new Uint8Array(colours);
    const mark = (start: number, bit: number): void => {
      this.bits[start + 2 * (bit >> 5)]! |= 1 << bit;
    };
    codes.forEach((code, index) => {
      seen.fill(0);
      for (let place = 0; place < pegs; place++) {
        const colour = letters.indexOf(code[place]!);
        mark(index * this.stride, colour * pegs + place);
        mark(index * this.stride + 1, colour * pegs + seen[colour]!++);
      }
    });
  }

  /** What the codes at these two indexes earn against each other. */
  reply(a: number, b: number): Reply {
    const { bits, stride, pegs } = this;
    let reply = 0;
    for (let i = a * stride, j = b * stride, end = i + stride; i < end; i += 2, j += 2) {
      reply += pegs * bitCount(bits[i]! & bits[j]!) + bitCount(bits[i + 1]! & bits[j + 1]!);
    }
    return reply;
  }

  /** Sorts codes by what they earn against a guess. */
  split(codes: readonly number[], guess: number): Map<Reply, number[]> {
    const parts = new Map<Reply, number[]>();
    for (const code of codes) {
      const reply = this.reply(code, guess);
      const part = parts.get(reply);
      if (part === undefined) parts.set(reply, [code]);
      else part.push(code);
    }
    return parts;
  }

  replyOf({ black, white }: Feedback): Reply {
    return black * (this.pegs + 1) + white;
  }

  feedbackOf(reply: Reply): Feedback {
    return { black: Math.floor(reply / (this.pegs + 1)), white: reply % (this.pegs + 1) };
  }
}

function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
