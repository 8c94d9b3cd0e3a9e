import type { Cell } from "../cell.ts";
import type { Board } from "../rules.ts";

// A spot holds a revealed number, 0 to 8, or one of these.
/** @internal */
export const UNKNOWN = 9;
/** @internal */
export const MINED = 10;
/** Proved safe, but not revealed. @internal */
export const SAFE = 11;
/** @internal */
export const WALL = 12;

/**
 * The solver's working copy of a position. Cells are *spots* in one array, with two rings of wall
 * around them so that no loop checks an edge. Every spot keeps count of its mined and its unknown
 * neighbours, and every change goes on a trail, so that a supposition is cheap to take back.
 * A *clue* is a revealed number that still touches an unknown spot.
 * @internal
 */
export class Sheet {
  readonly board: Board;
  readonly stride: number;
  /** The steps from a spot to its eight neighbours. */
  readonly around: Int32Array;
  readonly state: Uint8Array;
  readonly minesNear: Uint8Array;
  readonly unknownNear: Uint8Array;
  /** Scratch space for whoever is working on the sheet, to be left zeroed. */
  readonly notes: Int32Array;
  /** The spots that were decided, in order. A negated spot was shown. */
  readonly trail: number[] = [];
  minesLeft: number;
  unknown: number;
  private readonly pending: number[] = [];

  constructor(board: Board) {
    const { width, height } = board;
    const stride = width + 2;
    const length = (height + 4) * stride + 2;
    this.board = board;
    this.stride = stride;
    this.around = Int32Array.of(
      -stride - 1,
      -stride,
      1 - stride,
      -1,
      1,
      stride - 1,
      stride,
      stride + 1,
    );
    this.state = new Uint8Array(length).fill(WALL);
    this.minesNear = new Uint8Array(length);
    this.unknownNear = new Uint8Array(length);
    this.notes = new Int32Array(length);
    this.minesLeft = board.mines;
    this.unknown = width * height;
    for (let row = 0; row < height; row++) {
      const tall = Math.min(row + 1, height - 1) - Math.max(row - 1, 0) + 1;
      for (let column = 0; column < width; column++) {
        const wide = Math.min(column + 1, width - 1) - Math.max(column - 1, 0) + 1;
        const spot = (row + 2) * stride + column + 2;
        this.state[spot] = UNKNOWN;
        this.unknownNear[spot] = tall * wide - 1;
      }
    }
  }

  spotOf([row, column]: Cell): number {
    return (row + 2) * this.stride + column + 2;
  }

  cellOf(spot: number): Cell {
    return [Math.floor(spot / this.stride) - 2, (spot % this.stride) - 2];
  }

  isClue(spot: number): boolean {
    return this.state[spot]! < UNKNOWN && this.unknownNear[spot]! > 0;
  }

  /** The mines that a number has yet to find. */
  need(clue: number): number {
    return this.state[clue]! - this.minesNear[clue]!;
  }

  /** The neighbours of a spot that are in some state. */
  near(spot: number, state: number): number[] {
    const found: number[] = [];
    for (let side = 0; side < 8; side++) {
      const other = spot + this.around[side]!;
      if (this.state[other] === state) found.push(other);
    }
    return found;
  }

  /** Every spot that is in some state, in reading order. */
  all(state: number): number[] {
    const found: number[] = [];
    for (let spot = 0; spot < this.state.length; spot++) {
      if (this.state[spot] === state) found.push(spot);
    }
    return found;
  }

  clues(): number[] {
    const found: number[] = [];
    for (let spot = 0; spot < this.state.length; spot++) if (this.isClue(spot)) found.push(spot);
    return found;
  }

  /** Makes an unknown spot `MINED` or `SAFE`. */
  decide(spot: number, verdict: number): void {
    const { state, around, minesNear, unknownNear } = this;
    const mine = verdict === MINED ? 1 : 0;
    state[spot] = verdict;
    this.trail.push(spot);
    this.unknown--;
    this.minesLeft -= mine;
    for (let side = 0; side < 8; side++) {
      const other = spot + around[side]!;
      unknownNear[other]!--;
      minesNear[other]! += mine;
      if (state[other]! < UNKNOWN) this.pending.push(other);
    }
  }

  /** Reveals the number on an unknown or safe spot. */
  show(spot: number, number: number): void {
    if (this.state[spot] === UNKNOWN) this.decide(spot, SAFE);
    this.state[spot] = number;
    this.trail.push(-spot);
    this.pending.push(spot);
  }

  /** Decides all that single numbers prove. False if the numbers or the mine count are broken. */
  settle(): boolean {
    const { state, around, unknownNear, pending } = this;
    while (pending.length > 0) {
      const clue = pending.pop()!;
      const need = this.need(clue);
      const open = unknownNear[clue]!;
      if (need < 0 || need > open) return false;
      if (open === 0 || (need > 0 && need < open)) continue;
      for (let side = 0; side < 8; side++) {
        const other = clue + around[side]!;
        if (state[other] === UNKNOWN) this.decide(other, need === 0 ? SAFE : MINED);
      }
    }
    return this.minesLeft >= 0 && this.minesLeft <= this.unknown;
  }

  /** Goes back to a settled sheet whose trail had this length. */
  undo(mark: number): void {
    const { state, around, minesNear, unknownNear, trail, pending } = this;
    while (pending.length > 0) pending.pop();
    while (trail.length > mark) {
      const spot = trail.pop()!;
      if (spot < 0) {
        state[-spot] = SAFE;
        continue;
      }
      const mine = state[spot] === MINED ? 1 : 0;
      state[spot] = UNKNOWN;
      this.unknown++;
      this.minesLeft += mine;
      for (let side = 0; side < 8; side++) {
        const other = spot + around[side]!;
        unknownNear[other]!++;
        minesNear[other]! -= mine;
      }
    }
  }

  /** Writes in the numbers of a position, which cannot be undone. Marks count for nothing. */
  load(rows: readonly string[]): this {
    const { state, around, unknownNear } = this;
    for (const [row, symbols] of rows.entries()) {
      for (
        let column = 0, spot = this.spotOf([row, 0]);
        column < symbols.length;
        column++, spot++
      ) {
        const number = symbols.charCodeAt(column) - 48;
        if (number < 0 || number > 8) continue;
        state[spot] = number;
        this.unknown--;
        for (let side = 0; side < 8; side++) unknownNear[spot + around[side]!]!--;
      }
    }
    for (let spot = 0; spot < state.length; spot++) {
      const number = state[spot]!;
      if (number < UNKNOWN && number + unknownNear[spot]! > 0) this.pending.push(spot);
    }
    return this;
  }
}
