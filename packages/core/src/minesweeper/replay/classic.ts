// The classic board. It differs from Pegbox's in one thing: an opening leaves a flagged cell shut.
import { type Cell, indexOf, neighboursOf } from "../cell.ts";
import type { Outcome } from "../ending.ts";
import { BURIED_MINE, flood, type Ground, groundOf } from "../ground.ts";
import { boardOf, type Layout } from "../layout.ts";
import type { CellMoveType } from "../move.ts";
import type { Board } from "../rules.ts";
import type { Click } from "./mouse.ts";

type Cover = "clear" | "flag" | "question" | "open";

/** What a click did. */
export interface Deed {
  readonly type: CellMoveType;
  readonly cell: Cell;
  /** The first mine that it set off. */
  readonly exploded?: Cell | undefined;
}

export class ClassicBoard {
  outcome: Outcome | null = null;
  marks: boolean;
  readonly #board: Board;
  readonly #ground: Ground;
  readonly #covers: Cover[];
  #shut: number;

  constructor(layout: Layout, marks: boolean) {
    this.marks = marks;
    this.#board = boardOf(layout);
    this.#ground = groundOf(layout);
    this.#shut = this.#ground.length;
    this.#covers = new Array<Cover>(this.#shut).fill("clear");
  }

  isOpen(cell: Cell): boolean {
    return this.#coverAt(cell) === "open";
  }

  /** Null if the click was wasted. */
  click({ kind, cell }: Click): Deed | null {
    const cover = this.#coverAt(cell);
    if (cover === "open") return kind === "chord" ? this.#chord(cell) : null;
    if (kind === "reveal") return cover === "flag" ? null : this.#open("reveal", cell, [cell]);
    if (kind !== "mark") return null;
    const type = cover === "clear" ? "flag" : cover === "flag" && this.marks ? "question" : "clear";
    this.#covers[indexOf(this.#board, cell)] = type;
    return { type, cell };
  }

  #coverAt(cell: Cell): Cover | undefined {
    return this.#covers[indexOf(this.#board, cell)];
  }

  #chord(cell: Cell): Deed | null {
    const shut = neighboursOf(this.#board, cell).filter((near) => !this.isOpen(near));
    const targets = shut.filter((near) => this.#coverAt(near) !== "flag");
    const satisfied = shut.length - targets.length === this.#ground[indexOf(this.#board, cell)];
    return satisfied && targets.length > 0 ? this.#open("chord", cell, targets) : null;
  }

  #open(type: CellMoveType, cell: Cell, targets: readonly Cell[]): Deed {
    const [board, covers] = [this.#board, this.#covers];
    const exploded = targets.find((at) => this.#ground[indexOf(board, at)] === BURIED_MINE);
    const from = targets.map((at) => indexOf(board, at));
    this.#shut -= flood(board, this.#ground, from, (index) => {
      if (covers[index] === "open" || covers[index] === "flag") return false;
      covers[index] = "open";
      return true;
    }).length;
    if (exploded !== undefined) this.outcome = "lost";
    else if (this.#shut === board.mines) this.outcome = "won";
    return { type, cell, exploded };
  }
}
