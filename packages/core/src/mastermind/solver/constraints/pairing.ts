// Finds the pairs, one item from each of two lists, whose shares add up to every one of several
// sums, without trying the pairs. Items carry a class number, and each sum splits the classes: a
// left item goes by its share, and a right item by the share that it needs from its partner. A
// class that is left with one side empty is dropped. In the end two items meet every sum exactly
// when they are in the same class.

/** One list's items and their classes, of which the first `length` are still in play. */
export interface Side {
  readonly items: Int32Array;
  readonly classes: Int32Array;
  length: number;
}

export interface Sum {
  readonly total: number;
  /** Writes the share of each item in play on side 0 (left) or 1 (right). */
  fill(side: Side, which: number, shares: Int32Array): void;
}

export interface Pairing {
  readonly sides: readonly [Side, Side];
  /** Zero when no pair meets every sum. */
  readonly classCount: number;
}

/** Takes over both lists, and keeps the order of the items that stay. */
export function pairUp(left: Int32Array, right: Int32Array, sums: readonly Sum[]): Pairing {
  const sides = [sideOf(left), sideOf(right)] as const;
  const shares = new Int32Array(Math.max(left.length, right.length));
  let classCount = left.length > 0 && right.length > 0 ? 1 : 0;
  for (const sum of sums) {
    if (classCount === 0) break;
    const splits = new Int32Array(classCount * (sum.total + 1));
    sides.forEach((side, which) => {
      sum.fill(side, which, shares);
      split(side, which, shares, sum.total, splits);
    });
    classCount = 0;
    for (let at = 0; at < splits.length; at++) splits[at] = splits[at] === 3 ? classCount++ : -1;
    for (const side of sides) renumber(side, splits);
  }
  return { sides, classCount };
}

function sideOf(items: Int32Array): Side {
  return { items, classes: new Int32Array(items.length), length: items.length };
}

/** Sets bit `which` of each new class that this side reaches. */
function split(
  { classes, length }: Side,
  which: number,
  shares: Int32Array,
  total: number,
  splits: Int32Array,
): void {
  for (let at = 0; at < length; at++) {
    const share = shares[at]!;
    if (share > total) classes[at] = -1;
    else {
      classes[at] = classes[at]! * (total + 1) + (which === 0 ? share : total - share);
      splits[classes[at]!]! |= 1 << which;
    }
  }
}

function renumber(side: Side, numbers: Int32Array): void {
  const { items, classes, length } = side;
  let kept = 0;
  for (let at = 0; at < length; at++) {
    const number = classes[at]! < 0 ? -1 : numbers[classes[at]!]!;
    if (number < 0) continue;
    items[kept] = items[at]!;
    classes[kept++] = number;
  }
  side.length = kept;
}
