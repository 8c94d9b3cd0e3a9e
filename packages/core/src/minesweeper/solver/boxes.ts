import { type Sheet, UNKNOWN } from "./sheet.ts";

/** Unknown spots that touch the same clues, so that only their number of mines matters. */
export interface Box {
  readonly spots: number[];
  /** Places in the list of clues that the box was made from. */
  readonly clues: number[];
}

/** Groups the unknown spots around some clues, in an order that keeps few clues half filled. */
export function boxesOf(sheet: Sheet, clues: readonly number[]): Box[] {
  const { state, around, notes } = sheet;
  // Each clue splits the groups that it touches. A group is a node in a tree of those splits.
  const parent = [0];
  const splitBy = [-1];
  const latestChild = [0];
  const spots: number[] = [];
  for (let clue = 0; clue < clues.length; clue++) {
    for (let side = 0; side < 8; side++) {
      const spot = clues[clue]! + around[side]!;
      if (state[spot] !== UNKNOWN) continue;
      const group = notes[spot]!;
      if (group === 0) spots.push(spot);
      if (splitBy[latestChild[group]!] !== clue) {
        latestChild[group] = parent.length;
        parent.push(group);
        splitBy.push(clue);
        latestChild.push(0);
      }
      notes[spot] = latestChild[group]!;
    }
  }
  const boxes: Box[] = [];
  const boxOfGroup = latestChild.fill(-1);
  for (const spot of spots) {
    const group = notes[spot]!;
    notes[spot] = 0;
    if (boxOfGroup[group]! >= 0) {
      boxes[boxOfGroup[group]!]!.spots.push(spot);
      continue;
    }
    boxOfGroup[group] = boxes.length;
    const touched: number[] = [];
    for (let node = group; node !== 0; node = parent[node]!) touched.push(splitBy[node]!);
    boxes.push({ spots: [spot], clues: touched });
  }
  return clues.length <= FEW_CLUES ? boxes : inOrder(boxes, clues.length);
}

const FEW_CLUES = 12;
const WIDEST_CHOICE = 40;

/** From the far end, always finishes the begun clue that has the fewest boxes to go. */
function inOrder(boxes: readonly Box[], clues: number): Box[] {
  const waiting: number[][] = [];
  for (let clue = 0; clue < clues; clue++) waiting.push([]);
  for (let box = 0; box < boxes.length; box++) {
    for (const clue of boxes[box]!.clues) waiting[clue]!.push(box);
  }
  const toGo = waiting.map((list) => list.length);
  const placed = boxes.map(() => false);
  const order: Box[] = [];
  const begun: number[] = [];
  for (let fresh = clues - 1; order.length < boxes.length; ) {
    if (begun.length > WIDEST_CHOICE) return [...boxes];
    while (toGo[fresh] === 0) fresh--;
    let next = begun[0] ?? fresh;
    for (const clue of begun) if (toGo[clue]! < toGo[next]!) next = clue;
    for (const box of waiting[next]!) {
      if (placed[box]) continue;
      placed[box] = true;
      order.push(boxes[box]!);
      for (const clue of boxes[box]!.clues) {
        if (toGo[clue]!-- === waiting[clue]!.length) begun.push(clue);
      }
    }
    let kept = 0;
    for (const clue of begun) if (toGo[clue]! > 0) begun[kept++] = clue;
    while (begun.length > kept) begun.pop();
  }
  return order;
}
