import { codeCount, hashOf, score, win } from "./codes";
import { array, freeFrom, heapTop, Ints, make, take } from "./heap";
import { spend } from "./work";

/** Codes in colour order. */
@unmanaged
export class List {
  codes!: Ints;
  size!: i32;

  static empty(room: i32): List {
    const list = make<List>();
    list.codes = array<i32>(room);
    list.size = 0;
    return list;
  }

  add(code: i32): void {
    this.codes[this.size++] = code;
  }
}

/** The codes that are still possible, and what a search has learnt about them. */
@unmanaged
export class CodeSet extends List {
  /** The reply that parted these codes from the rest, and the part for a later reply. */
  reply!: i32;
  next!: CodeSet | null;
  /** The sum of the codes' hashes. */
  key!: v128;
  /** The number of the table that holds these codes, which may since have been replaced. */
  table!: i32;
  /** Bounds on the set's total. They meet when it is solved. */
  lower!: i32;
  upper!: i32;
  /** The guess that last lowered `upper`. */
  best!: i32;
}

export function everyCode(): CodeSet {
  return rangeOfCodes(0, codeCount);
}

export function onlyCode(code: i32): CodeSet {
  return rangeOfCodes(code, code + 1);
}

function rangeOfCodes(first: i32, end: i32): CodeSet {
  const set = make<CodeSet>();
  memory.fill(changetype<usize>(set), 0, offsetof<CodeSet>());
  set.codes = array<i32>(end - first);
  for (let code = first; code < end; code++) {
    set.add(code);
    set.key = i32x4.add(set.key, hashOf(code));
  }
  return set;
}

/** A counting sort by reply. Returns the first part, if any code is left, without the winning one. */
export function split(set: CodeSet, guess: i32): CodeSet | null {
  const size = set.size;
  const codes = set.codes;
  const parts = take((win + 1) * offsetof<CodeSet>());
  let room = take(size << 2);
  const top = heapTop();
  const replies = array<u8>(size);
  for (let reply = 0; reply <= win; reply++) {
    partAt(parts, reply).size = 0;
    partAt(parts, reply).key = i32x4.splat(0);
  }
  for (let index = 0; index < size; index++) {
    const reply = score(codes[index], guess);
    const part = partAt(parts, reply);
    replies[index] = u8(reply);
    part.key = i32x4.add(part.key, hashOf(codes[index]));
    part.size++;
  }
  let first: CodeSet | null = null;
  for (let reply = win; reply >= 0; reply--) {
    const part = partAt(parts, reply);
    if (part.size === 0) continue;
    part.codes = changetype<Ints>(room);
    room += part.size << 2;
    part.size = 0;
    part.reply = reply;
    part.table = set.table;
    part.next = first;
    if (reply !== win) first = part;
  }
  for (let index = 0; index < size; index++) partAt(parts, replies[index]).add(codes[index]);
  freeFrom(top);
  spend(300 + 4 * size);
  return first;
}

function partAt(parts: usize, reply: i32): CodeSet {
  return changetype<CodeSet>(parts + reply * offsetof<CodeSet>());
}

export function sizeOf(set: CodeSet): i32 {
  return set.size;
}

export function codeAt(set: CodeSet, index: i32): i32 {
  return set.codes[index];
}

export function replyTo(part: CodeSet): i32 {
  return part.reply;
}

export function nextPart(part: CodeSet): CodeSet | null {
  return part.next;
}

export function keyWord(set: CodeSet, word: i32): i32 {
  return load<i32>(changetype<usize>(set) + (word << 2), offsetof<CodeSet>("key"));
}
