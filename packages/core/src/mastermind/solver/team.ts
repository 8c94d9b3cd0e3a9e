import type { Host } from "./kernel.ts";

const BUCKETS = 2 ** 20;
/** A note is two fields and two words of check, and a bucket of four fills a cache line. */
const NOTE_WORDS = 4;
const BUCKET_WORDS = 4 * NOTE_WORDS;
const MIXER = 0x2c1b3c6d;

export type Notes = Pick<Host, "readNote" | "writeNote">;

/** Memory to hand to every thread of a team. It serves for one plan. @internal */
export function createTeamNotes(): SharedArrayBuffer {
  return new SharedArrayBuffer(4 * BUCKET_WORDS * BUCKETS);
}

/**
 * A hash table without locks, in which a new note replaces the one with the least first field. The
 * checks mix a note's key with its fields, so a note that is half written reads as none.
 */
export function openNotes(buffer: ArrayBufferLike): Notes {
  const words = new Int32Array(buffer);

  /** A field of the note at this place, or -1 if it is not this key's. */
  function fieldAt(at: number, a: number, b: number, field: number): number {
    const first = words[at]!;
    const second = words[at + 1]!;
    if (words[at + 2] !== check(a, first, second)) return -1;
    if (words[at + 3] !== check(b, second, first)) return -1;
    return field === 0 ? first : second;
  }

  return {
    readNote(slot: number, a: number, b: number, field: number): number {
      const start = (slot & (BUCKETS - 1)) * BUCKET_WORDS;
      for (let at = start; at < start + BUCKET_WORDS; at += NOTE_WORDS) {
        const value = fieldAt(at, a, b, field);
        if (value >= 0) return value;
      }
      return 0;
    },
    writeNote(slot: number, a: number, b: number, first: number, second: number): void {
      const start = (slot & (BUCKETS - 1)) * BUCKET_WORDS;
      let place = start;
      for (let at = start; at < start + BUCKET_WORDS; at += NOTE_WORDS) {
        const own = fieldAt(at, a, b, 0) >= 0;
        if (own || words[at]! < words[place]!) place = at;
        if (own) break;
      }
      words[place] = first;
      words[place + 1] = second;
      words[place + 2] = check(a, first, second);
      words[place + 3] = check(b, second, first);
    },
  };
}

function check(key: number, one: number, other: number): number {
  return key ^ one ^ Math.imul(other, MIXER);
}
