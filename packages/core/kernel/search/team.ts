// Threads all run the same search, and leave notes for each other about the larger sets: bounds
// found, and guesses being tried. A thread puts off a guess that another is busy with, and when it
// comes back it finds the answer or joins in further down. Any bound in a note is true, so threads
// need no locks, and they change how soon the answer comes but never what it is.
import { findNote, readNote, writeNote } from "../host";
import { CodeSet } from "../sets";
import { IMPOSSIBLE } from "./bounds";

const LOWER = 0;
/** Kept as its distance below IMPOSSIBLE, so that a blank note says nothing. */
const UPPER = 1;
const BUSY = 2;

export let inTeam = false;

export function joinTeam(): void {
  inTeam = true;
}

export function noteOn(key: v128): i32 {
  return findNote(
    i32x4.extract_lane(key, 0),
    i32x4.extract_lane(key, 1),
    i32x4.extract_lane(key, 2),
  );
}

export function lowerIn(note: i32): i32 {
  return readNote(note, LOWER);
}

export function upperIn(note: i32): i32 {
  return IMPOSSIBLE - readNote(note, UPPER);
}

export function readBounds(note: i32, set: CodeSet): void {
  set.lower = max(set.lower, lowerIn(note));
  set.upper = min(set.upper, upperIn(note));
}

export function writeBounds(note: i32, lower: i32, upper: i32): void {
  if (lower > lowerIn(note)) writeNote(note, LOWER, lower);
  if (upper < upperIn(note)) writeNote(note, UPPER, IMPOSSIBLE - upper);
}

export function isBusy(note: i32): bool {
  return readNote(note, BUSY) === 1;
}

export function setBusy(note: i32, busy: bool): void {
  writeNote(note, BUSY, i32(busy));
}
