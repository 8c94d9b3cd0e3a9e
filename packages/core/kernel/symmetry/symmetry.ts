import { codeCount, colours, pegs, placesOf, repeats, spellingOf } from "../codes";
import { array, Bytes, make } from "../heap";
import { List } from "../sets";
import { spend } from "../work";
import { inOrder, Relabelling, Shape } from "./shape";

/** Past this there are too many orders of the pegs to try, and only swaps of two are. */
const MOST_PEGS_PERMUTED = 6;
const NOBODY: u8 = 15;

const RENAMED = changetype<Bytes>(memory.data(16));
const NEXT_NAME = changetype<Bytes>(memory.data(16));

/**
 * Relabellings that map a set onto itself. A guess and its image split the set alike, so only the
 * first in colour order need be tried. Each relabelling is checked against the set, and missing one
 * costs only time. Colours that can be swapped for each other are kin.
 */
@unmanaged
export class Symmetry {
  shape!: Shape;
  /** For each colour, the first of its kin, and the one that follows it. */
  firstKin!: Bytes;
  nextKin!: Bytes;
  /** A chain of the relabellings that move pegs. */
  pegMoves!: Relabelling | null;

  /** Only that absent colours are kin, which stays true of every subset. */
  static lasting(shape: Shape): Symmetry {
    const symmetry = make<Symmetry>();
    symmetry.shape = shape;
    symmetry.firstKin = inOrder();
    symmetry.nextKin = array<u8>(16);
    symmetry.pegMoves = null;
    for (let colour = 0; colour < colours; colour++) {
      symmetry.nextKin[colour] = NOBODY;
      if (!symmetry.isAbsent(colour)) continue;
      if (colour > ctz(shape.absent)) symmetry.join(ctz(shape.absent), colour);
    }
    // One absent colour does the job of all, where the rules let it stand twice.
    if (repeats && shape.absent) symmetry.nextKin[ctz(shape.absent)] = u8(ctz(shape.absent));
    return symmetry;
  }

  /** All the kin, which are far cheaper to apply than moves of the pegs. */
  static ofColours(shape: Shape): Symmetry {
    const symmetry = Symmetry.lasting(shape);
    symmetry.findKin();
    return symmetry;
  }

  static of(shape: Shape): Symmetry {
    const symmetry = Symmetry.ofColours(shape);
    symmetry.findPegMoves(inOrder(), 1);
    return symmetry;
  }

  private isAbsent(colour: i32): bool {
    return ((this.shape.absent >> colour) & 1) === 1;
  }

  private join(first: i32, colour: i32): void {
    let last = first;
    while (this.nextKin[last] !== NOBODY) last = this.nextKin[last];
    this.nextKin[last] = u8(colour);
    this.firstKin[colour] = u8(first);
  }

  private findKin(): void {
    const marks = this.shape.colourMarks(inOrder());
    for (let colour = 1; colour < colours; colour++) {
      if (this.isAbsent(colour)) continue;
      for (let kin = 0; kin < colour && this.firstKin[colour] === colour; kin++) {
        if (this.firstKin[kin] !== kin || marks[kin] !== marks[colour]) continue;
        const change = Relabelling.none();
        swap(change.colourTo, kin, colour);
        if (this.keepsSet(change)) this.join(kin, colour);
      }
    }
  }

  /** Tries each order that swaps a peg, from `start` on, with an earlier one of the same mark. */
  private findPegMoves(order: Bytes, start: i32): void {
    const marks = this.shape.pegMarks;
    for (let peg = start; peg < pegs; peg++) {
      for (let other = 0; other < peg; other++) {
        if (marks[other] !== marks[peg]) continue;
        swap(order, peg, other);
        this.tryPegOrder(order);
        if (pegs <= MOST_PEGS_PERMUTED) this.findPegMoves(order, peg + 1);
        swap(order, peg, other);
      }
    }
  }

  /** Moved like this, each colour must become one that falls on the pegs in the same way. */
  private tryPegOrder(order: Bytes): void {
    const change = Relabelling.none();
    const before = this.shape.colourMarks(change.pegFrom);
    const after = this.shape.colourMarks(order);
    for (let peg = 0; peg < pegs; peg++) change.pegFrom[peg] = order[peg];
    for (let colour = 0, taken = 0; colour < colours; colour++) {
      let image = 0;
      while (image < colours && ((taken >> image) & 1 || before[image] !== after[colour])) image++;
      if (image === colours) return;
      taken |= 1 << image;
      change.colourTo[colour] = u8(image);
    }
    if (!this.keepsSet(change)) return;
    change.next = this.pegMoves;
    this.pegMoves = change;
  }

  private keepsSet(change: Relabelling): bool {
    const set = this.shape.set;
    return set.size === codeCount || !v128.any_true(v128.xor(this.shape.keyAfter(change), set.key));
  }

  /** One guess of each kind. */
  distinctGuesses(): List {
    const guesses = List.empty(codeCount);
    let firsts = 0;
    for (let colour = 0; colour < colours; colour++) firsts |= 1 << i32(this.firstKin[colour]);
    this.extend(guesses, 0, 0, firsts, 0);
    spend(3 * guesses.size);
    this.keepUnmoved(guesses);
    return guesses;
  }

  /** Lists the guesses that bring in kin in their order. `open` has the colours that may come next. */
  private extend(guesses: List, peg: i32, start: i32, open: i32, used: i32): void {
    const first = start * (colours - popcnt(used));
    for (let choices = open & ~used; choices; choices &= choices - 1) {
      const colour = ctz(choices);
      const longer = first + rankOf(colour, used);
      const opened = (open | (1 << i32(this.nextKin[colour]))) & ~(1 << i32(NOBODY));
      const taken = repeats ? 0 : used | (1 << colour);
      if (peg + 2 < pegs) this.extend(guesses, peg + 1, longer, opened, taken);
      else addEndings(guesses, longer, opened, taken);
    }
  }

  /** Drops the guesses that some relabelling turns into an earlier one. */
  keepDistinct(guesses: List): void {
    for (let colour = 1; colour < colours; colour++) {
      if (this.firstKin[colour] !== colour) this.keepInTurn(guesses, colour);
    }
    this.keepUnmoved(guesses);
  }

  /** Drops the guesses that bring in this colour before the kin ahead of it. */
  private keepInTurn(guesses: List, colour: i32): void {
    let ahead = colour - 1;
    while (this.firstKin[ahead] !== this.firstKin[colour]) ahead--;
    let everyPeg: u64 = 0;
    for (let peg = 0; peg < pegs; peg++) everyPeg |= u64(1) << (peg * colours);
    const aheadCounts = repeats && this.isAbsent(colour) ? 0 : everyPeg;
    let kept = 0;
    for (let index = 0; index < guesses.size; index++) {
      const places = placesOf(guesses.codes[index]);
      guesses.codes[kept] = guesses.codes[index];
      kept += i32(ctz((places >> ahead) & aheadCounts) <= ctz((places >> colour) & everyPeg));
    }
    spend(guesses.size);
    guesses.size = kept;
  }

  /** Drops the guesses that come earlier when pegs are moved. */
  private keepUnmoved(guesses: List): void {
    for (let change = this.pegMoves; change !== null; change = change!.next) {
      let kept = 0;
      for (let index = 0; index < guesses.size; index++) {
        guesses.codes[kept] = guesses.codes[index];
        kept += i32(!this.comesEarlier(spellingOf(guesses.codes[index]), change));
      }
      spend(12 * guesses.size);
      guesses.size = kept;
    }
  }

  private comesEarlier(guess: Bytes, change: Relabelling): bool {
    let met = 0;
    let kinMet = 0;
    for (let peg = 0; peg < pegs; peg++) {
      const colour = i32(change.colourTo[guess[change.pegFrom[peg]]]);
      // Kin are renamed in order of appearance, which gives the earliest image.
      if (((met >> colour) & 1) === 0) {
        const kin = i32(this.firstKin[colour]);
        const name = (kinMet >> kin) & 1 ? NEXT_NAME[kin] : u8(kin);
        RENAMED[colour] = name;
        NEXT_NAME[kin] = this.nextKin[name];
        met |= 1 << colour;
        kinMet |= 1 << kin;
      }
      if (RENAMED[colour] !== guess[peg]) return RENAMED[colour] < guess[peg];
    }
    return false;
  }
}

/** Adds a guess for each colour that the last peg may have. */
function addEndings(guesses: List, start: i32, open: i32, used: i32): void {
  const first = start * (colours - popcnt(used));
  const codes = guesses.codes;
  let size = guesses.size;
  for (let choices = open & ~used; choices; choices &= choices - 1) {
    codes[size++] = first + rankOf(ctz(choices), used);
  }
  guesses.size = size;
}

/** A colour's place among those that are not used. */
function rankOf(colour: i32, used: i32): i32 {
  return colour - popcnt(used & ((1 << colour) - 1));
}

function swap(items: Bytes, a: i32, b: i32): void {
  const item = items[a];
  items[a] = items[b];
  items[b] = item;
}
