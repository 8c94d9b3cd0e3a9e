import { cutOff } from "./recording.ts";
import type { ReplayFormat } from "./replay.ts";

// Node and every browser have it, but this package is checked against the types of neither.
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

export function textOf(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
}

/** Whether `text`, in ASCII, stands at this place. */
export function hasText(bytes: Uint8Array, at: number, text: string): boolean {
  for (let index = 0; index < text.length; index++) {
    if (bytes[at + index] !== text.charCodeAt(index)) return false;
  }
  return true;
}

/** Reads a file from its start, big-endian. Reading past the end refuses the file as cut off. */
export class ByteReader {
  readonly #bytes: Uint8Array;
  readonly #format: ReplayFormat;
  #at = 0;

  constructor(bytes: Uint8Array, format: ReplayFormat) {
    this.#bytes = bytes;
    this.#format = format;
  }

  get left(): number {
    return this.#bytes.length - this.#at;
  }

  /** A byte that lies ahead, without passing it. */
  peek(ahead: number): number {
    return this.#bytes[this.#at + ahead] ?? cutOff(this.#format);
  }

  skip(length: number): void {
    if (length > this.left) cutOff(this.#format);
    this.#at += length;
  }

  take(length: number): Uint8Array {
    this.skip(length);
    return this.#bytes.subarray(this.#at - length, this.#at);
  }

  unsigned(length: number): number {
    let value = 0;
    for (let ahead = 0; ahead < length; ahead++) value = value * 256 + this.peek(ahead);
    this.#at += length;
    return value;
  }

  signed(length: number): number {
    return withSign(this.unsigned(length), 8 * length);
  }

  /** The bytes before the next `end`, which is passed too. */
  until(end: string): Uint8Array {
    let length = 0;
    while (length < this.left && !hasText(this.#bytes, this.#at + length, end)) length++;
    return this.take(length + end.length).subarray(0, length);
  }
}

/** The lowest `bits` of a value, as two's complement. */
export function withSign(value: number, bits: number): number {
  return (value << (32 - bits)) >> (32 - bits);
}
