import type { Host } from "./kernel.ts";

const NOTES = 2 ** 20;
const KEY_WORDS = 2;
const NOTE_WORDS = KEY_WORDS + 3;
const MOST_PROBES = 32;
const NO_ROOM = -1;

export type Notes = Pick<Host, "findNote" | "readNote" | "writeNote">;

/** Memory to hand to every thread of a team. It serves for one plan. @internal */
export function createTeamNotes(): SharedArrayBuffer {
  return new SharedArrayBuffer(4 * NOTE_WORDS * NOTES);
}

/** A hash table in which a thread claims a slot for a key once and for all. Notes start as zeros. */
export function openNotes(buffer: ArrayBufferLike): Notes {
  const words = new Int32Array(buffer);
  return {
    findNote(slot: number, a: number, b: number): number {
      for (let probe = 0; probe < MOST_PROBES; probe++) {
        const at = ((slot + probe) & (NOTES - 1)) * NOTE_WORDS;
        if (claim(words, at, a | 1) && claim(words, at + 1, b | 1)) return at + KEY_WORDS;
      }
      return NO_ROOM;
    },
    readNote: (note, field) => (note === NO_ROOM ? 0 : Atomics.load(words, note + field)),
    writeNote(note: number, field: number, value: number): void {
      if (note !== NO_ROOM) Atomics.store(words, note + field, value);
    },
  };
}

function claim(words: Int32Array, at: number, value: number): boolean {
  const before = Atomics.compareExchange(words, at, 0, value);
  return before === 0 || before === value;
}
