import { type Code, codeCount, palette } from "../code.ts";
import type { Feedback } from "../feedback.ts";
import { fits, isWinning, type Row } from "../row.ts";
import type { Board } from "../rules.ts";
import { type CodeId, type CodeSet, createKernel, type Kernel } from "./kernel.ts";
import { type Notes, openNotes } from "./team.ts";

const OUT_OF_WORK = new Error("The search has used up its work.");

/** A board's codes, listed in a kernel of their own. Only for boards that `canList`. */
export class Engine {
  readonly board: Board;
  readonly kernel: Kernel;
  /** Hears how far the present search has come. */
  onProgress: ((fraction: number) => void) | undefined;
  private readonly palette: string;
  private bytes = new Uint8Array();

  constructor(board: Board, notes: Notes = openNotes(new ArrayBuffer(0))) {
    this.board = board;
    this.palette = palette(board);
    this.kernel = createKernel({
      ...notes,
      progress: (fraction) => this.onProgress?.(fraction),
      outOfWork() {
        throw OUT_OF_WORK;
      },
    });
    this.kernel.listCodes(board.pegs, board.colours, board.repeats, codeCount(board));
  }

  nameOf(code: CodeId): Code {
    // A view is emptied when the memory grows.
    if (this.bytes.length === 0) this.bytes = new Uint8Array(this.kernel.memory.buffer);
    const spelling = this.kernel.spellingOf(code);
    let name = "";
    for (let peg = 0; peg < this.board.pegs; peg++)
      name += this.palette[this.bytes[spelling + peg]!];
    return name;
  }

  idOf(code: Code): CodeId {
    const choices = [...this.palette];
    let id = 0;
    for (const colour of code) {
      const rank = choices.indexOf(colour);
      id = id * choices.length + rank;
      if (!this.board.repeats) choices.splice(rank, 1);
    }
    return id;
  }

  /** What may be left after a guess that does not win. */
  parts(set: CodeSet, guess: CodeId): CodeSet[] {
    const { kernel } = this;
    const parts: CodeSet[] = [];
    for (let part = kernel.split(set, guess); part !== 0; part = kernel.nextPart(part)) {
      parts.push(part);
    }
    return parts;
  }

  /** The codes that fit the rows, or undefined if none does. */
  fitting(rows: readonly Row[]): CodeSet | undefined {
    const { kernel } = this;
    const won = rows.find(isWinning);
    if (won !== undefined) {
      return fits(won.guess, rows) ? kernel.onlyCode(this.idOf(won.guess)) : undefined;
    }
    let set: CodeSet | undefined = kernel.everyCode();
    for (const { guess, feedback } of rows) {
      const reply = replyOf(feedback);
      set = this.parts(set, this.idOf(guess)).find((part) => kernel.replyTo(part) === reply);
      if (set === undefined) break;
    }
    return set;
  }

  /** Runs a search, and gives up with undefined when it has done this much work. */
  within<Value>(work: number, search: () => Value): Value | undefined {
    this.kernel.allowWork(work);
    try {
      return search();
    } catch (error) {
      if (error !== OUT_OF_WORK) throw error;
    } finally {
      this.kernel.allowWork(Number.POSITIVE_INFINITY);
    }
  }
}

/** Feedback as the kernel numbers it. */
export function replyOf({ black, white }: Feedback): number {
  const keyPegs = black + white;
  return (keyPegs * (keyPegs + 1)) / 2 + black;
}
