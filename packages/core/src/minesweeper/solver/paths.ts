import type { Box } from "./boxes.ts";
import type { Budget } from "./budget.ts";
import type { Sheet } from "./sheet.ts";

/**
 * Every way to fill some boxes, as the paths through a graph with a layer for each box. A node
 * stands for the mines given so far to each half-filled clue: fillings that agree on those have
 * the same future, so the graph stays small however many paths it has. Node 0 is the start, and
 * the last node is the end.
 */
export interface Paths {
  /** Triples: from node, to node, mines put in the layer's box. Empty if nothing fits. */
  readonly edges: readonly number[];
  /** Where each layer's edges begin, and then where the last layer's end. */
  readonly layers: readonly number[];
  /** The fewest and the most mines on a path to each node. */
  readonly least: readonly number[];
  readonly most: readonly number[];
}

// A node's key gives each half-filled clue a slot of four bits, in four words.
const WORDS = 4;
const MOST_NODES_IN_LAYER = 1 << 15;
const MOST_EDGES = 1_000_000;
const EDGE_WORK = 8;

let keys = new Int32Array(WORDS * (MOST_NODES_IN_LAYER + 1));
let nextKeys = new Int32Array(keys.length);
const table = new Int32Array(4 * MOST_NODES_IN_LAYER);
const perMine = new Int32Array(WORDS);
const finished = new Int32Array(WORDS);

/** Null if the graph is too wide, or the budget too small. */
export function pathsThrough(
  sheet: Sheet,
  clues: readonly number[],
  boxes: readonly Box[],
  budget: Budget,
): Paths | null {
  const need: number[] = [];
  const room: number[] = [];
  const slots: number[] = [];
  for (const clue of clues) {
    need.push(sheet.need(clue));
    room.push(sheet.unknownNear[clue]!);
    slots.push(-1);
  }
  const edges: number[] = [];
  const layers = [0];
  const least = [0];
  const most = [0];
  let freeSlots = -1;
  let first = 0;
  for (let word = 0; word < WORDS; word++) keys[word] = 0;

  for (const box of boxes) {
    const size = box.spots.length;
    const touched = box.clues;
    let freed = 0;
    for (let word = 0; word < WORDS; word++) perMine[word] = finished[word] = 0;
    for (const clue of touched) {
      if (slots[clue]! < 0) {
        if (freeSlots === 0) return null;
        slots[clue] = 31 - Math.clz32(freeSlots & -freeSlots);
        freeSlots &= freeSlots - 1;
      }
      const slot = slots[clue]!;
      perMine[slot >> 3]! += 1 << (4 * (slot & 7));
      room[clue]! -= size;
      if (room[clue]! > 0) continue;
      finished[slot >> 3]! += need[clue]! << (4 * (slot & 7));
      freed |= 1 << slot;
    }
    freeSlots |= freed;

    const firstNext = least.length;
    const mask = Math.min(table.length, 4 << (32 - Math.clz32((firstNext - first) * size))) - 1;
    for (let at = 0; at <= mask; at++) table[at] = -1;
    for (let node = first; node < firstNext; node++) {
      const key = WORDS * (node - first);
      let fewest = 0;
      let fullest = size;
      for (let at = 0; at < touched.length; at++) {
        const clue = touched[at]!;
        const slot = slots[clue]!;
        const wanted = need[clue]! - ((keys[key + (slot >> 3)]! >>> (4 * (slot & 7))) & 15);
        fullest = Math.min(fullest, wanted);
        fewest = Math.max(fewest, wanted - room[clue]!);
      }
      for (let mines = fewest; mines <= fullest; mines++) {
        const made = least.length - firstNext;
        if (made === MOST_NODES_IN_LAYER) return null;
        const to = firstNext + follow(key, mines, made, mask);
        if (to === least.length) {
          least.push(least[node]! + mines);
          most.push(most[node]! + mines);
        } else {
          least[to] = Math.min(least[to]!, least[node]! + mines);
          most[to] = Math.max(most[to]!, most[node]! + mines);
        }
        edges.push(node, to, mines);
      }
    }
    if (least.length === firstNext) return { edges: [], layers, least, most };
    budget.left -= (EDGE_WORK * (edges.length - layers[layers.length - 1]!)) / 3;
    if (budget.left < 0 || edges.length > 3 * MOST_EDGES) return null;
    layers.push(edges.length);
    first = firstNext;
    const spare = keys;
    keys = nextKeys;
    nextKeys = spare;
  }
  return { edges, layers, least, most };
}

/** The place in the next layer that a key leads to: `made` if no node there has it yet. */
function follow(key: number, mines: number, made: number, mask: number): number {
  const own = WORDS * made;
  let hash = 0;
  for (let word = 0; word < WORDS; word++) {
    const value = (keys[key + word]! + Math.imul(mines, perMine[word]!) - finished[word]!) | 0;
    nextKeys[own + word] = value;
    hash = Math.imul(hash ^ value ^ (hash >>> 15), 0x9e3779b1);
  }
  for (let at = (hash >>> 15) & mask; ; at = (at + 1) & mask) {
    const place = table[at]!;
    if (place < 0) {
      table[at] = made;
      return made;
    }
    let word = 0;
    while (word < WORDS && nextKeys[WORDS * place + word] === nextKeys[own + word]) word++;
    if (word === WORDS) return place;
  }
}
