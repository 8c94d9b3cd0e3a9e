// Threads all run the same search, and leave notes for each other about the larger sets: bounds
// found, and guesses being tried. A thread puts off a guess that another is busy with, and when it
// comes back it finds the answer or joins in further down. Any bound in a note is true, so threads
// need no locks, and they change how soon the answer comes but never what it is.
import { readNote, writeNote } from "../host";
import { CodeSet } from "../sets";
import { IMPOSSIBLE } from "./bounds";

const LOWER = 0;
/** The upper bound's distance below IMPOSSIBLE, so that a blank note says nothing, and a bit for busy. */
const REST = 1;

export let inTeam = false;

export function joinTeam(): void {
  inTeam = true;
}

function read(key: v128, field: i32): i32 {
  const a = i32x4.extract_lane(key, 0);
  return readNote(a, i32x4.extract_lane(key, 1), i32x4.extract_lane(key, 2), field);
}

export function lowerIn(key: v128): i32 {
  return read(key, LOWER);
}

export function upperIn(key: v128): i32 {
  return IMPOSSIBLE - (read(key, REST) >> 1);
}

export function isBusy(key: v128): bool {
  return (read(key, REST) & 1) === 1;
}

export function readBounds(key: v128, set: CodeSet): void {
  set.lower = max(set.lower, lowerIn(key));
  set.upper = min(set.upper, upperIn(key));
}

/** Keeps whichever bounds are tighter, these or those that are there. */
export function writeBounds(key: v128, lower: i32, upper: i32, busy: bool): void {
  writeNote(
    i32x4.extract_lane(key, 0),
    i32x4.extract_lane(key, 1),
    i32x4.extract_lane(key, 2),
    max(lower, lowerIn(key)),
    ((IMPOSSIBLE - min(upper, upperIn(key))) << 1) | i32(busy),
  );
}
