import { colours, pegs, scramble, spellingOf } from "../codes";
import { array, Bytes, freeFrom, heapTop, Ints, make } from "../heap";
import { CodeSet } from "../sets";
import { spend } from "../work";

/** Fills each peg from another, and then changes the colours. */
@unmanaged
export class Relabelling {
  pegFrom!: Bytes;
  colourTo!: Bytes;
  next!: Relabelling | null;

  /** One that changes nothing. */
  static none(): Relabelling {
    const none = make<Relabelling>();
    none.pegFrom = inOrder();
    none.colourTo = inOrder();
    none.next = null;
    return none;
  }
}

/** 0, 1, 2 and so on. */
export function inOrder(): Bytes {
  const order = array<u8>(16);
  v128.store(changetype<usize>(order), i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15));
  return order;
}

/** How a set's colours fall on its pegs. It suggests relabellings, and proves nothing by itself. */
@unmanaged
export class Shape {
  set!: CodeSet;
  /** The codes with each colour on each peg, at `peg × colours + colour`. */
  counts!: Ints;
  /** A number for each peg that does not depend on how pegs and colours are labelled. */
  pegMarks!: Ints;
  /** A bit for each colour that is in none of the codes. */
  absent!: i32;

  static of(set: CodeSet): Shape {
    const counts = array<i32>(pegs * colours);
    const pegMarks = array<i32>(pegs);
    memory.fill(changetype<usize>(counts), 0, heapTop() - changetype<usize>(counts));
    for (let index = 0; index < set.size; index++) {
      const spelling = spellingOf(set.codes[index]);
      for (let peg = 0; peg < pegs; peg++) counts[peg * colours + spelling[peg]]++;
    }
    let absent = 0;
    for (let colour = 0; colour < colours; colour++) {
      let total = 0;
      for (let peg = 0; peg < pegs; peg++) total += counts[peg * colours + colour];
      for (let peg = 0; peg < pegs; peg++)
        pegMarks[peg] += mix(total, counts[peg * colours + colour]);
      if (total === 0) absent |= 1 << colour;
    }
    const shape = make<Shape>();
    shape.set = set;
    shape.counts = counts;
    shape.pegMarks = pegMarks;
    shape.absent = absent;
    spend(500 + pegs * set.size);
    return shape;
  }

  /** A number for each colour that says how it falls on the pegs, taken in the given order. */
  colourMarks(pegOrder: Bytes): Ints {
    const marks = array<i32>(colours);
    for (let colour = 0; colour < colours; colour++) {
      let mark = 0;
      for (let peg = 0; peg < pegs; peg++) {
        mark = mix(mark, this.counts[i32(pegOrder[peg]) * colours + colour]);
      }
      marks[colour] = mark;
    }
    return marks;
  }

  /** The key that the set would have if it were relabelled. */
  keyAfter(change: Relabelling): v128 {
    const top = heapTop();
    const values = array<i32>(pegs * colours);
    for (let peg = pegs - 1, unit = 1; peg >= 0; peg--, unit *= colours) {
      for (let colour = 0; colour < colours; colour++) {
        values[i32(change.pegFrom[peg]) * colours + colour] = unit * change.colourTo[colour];
      }
    }
    const set = this.set;
    let key = i32x4.splat(0);
    for (let index = 0; index < set.size; index++) {
      const spelling = spellingOf(set.codes[index]);
      let value = 0;
      for (let peg = 0; peg < pegs; peg++) value += values[peg * colours + spelling[peg]];
      key = i32x4.add(key, scramble(value));
    }
    freeFrom(top);
    spend(100 + 2 * pegs * set.size);
    return key;
  }

  /**
   * The set's key with pegs and colours relabelled in the order of their marks. Sets that share it
   * are relabellings of one set, and so equally hard. Most relabellings of a set do share it.
   */
  standardKey(): v128 {
    const change = Relabelling.none();
    for (let peg = 0; peg < pegs; peg++) change.pegFrom[rank(this.pegMarks, pegs, peg)] = u8(peg);
    const marks = this.colourMarks(change.pegFrom);
    for (let colour = 0; colour < colours; colour++) {
      change.colourTo[colour] = u8(rank(marks, colours, colour));
    }
    return this.keyAfter(change);
  }
}

/** Where a mark would stand after a stable sort. */
function rank(marks: Ints, count: i32, index: i32): i32 {
  let before = 0;
  for (let other = 0; other < count; other++) {
    before += i32(other < index ? marks[other] <= marks[index] : marks[other] < marks[index]);
  }
  return before;
}

function mix(a: i32, b: i32): i32 {
  const x = (a * 0x2c1b3c6d + b + 1) * 0x297a2d39;
  return (x ^ (x >>> 15)) * 0x735a2d97;
}
