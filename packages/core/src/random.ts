import { chacha20 } from "@noble/ciphers/chacha.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** A repeatable stream. What a seed yields is part of the record format: golden records pin it. */
export interface Random {
  /** A whole number from 0 up to, but not including, `bound` (at most 2^32). */
  below(bound: number): number;
  /** A number in [0, 1). */
  fraction(): number;
  pick<Item>(items: readonly Item[]): Item;
  shuffled<Item>(items: readonly Item[]): Item[];
}

const WORD = 2 ** 32;
const BLOCKS_PER_REFILL = 4;
const NONCE = new Uint8Array(12);

/** @internal */
export function sha256Hex(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** A seed for one purpose, from which neither `seed` nor its other children can be found. */
export function deriveSeed(seed: string, ...purpose: readonly (string | number)[]): string {
  return sha256Hex(JSON.stringify([seed, ...purpose]));
}

/** ChaCha20, keyed by the seed's SHA-256, so that what has been seen says nothing of what comes. */
export function createRandom(seed: string): Random {
  const key = sha256(utf8ToBytes(seed));
  const bytes = new Uint8Array(64 * BLOCKS_PER_REFILL);
  const words = new DataView(bytes.buffer);
  let offset = bytes.length;
  let block = 0;

  function word(): number {
    if (offset === bytes.length) {
      chacha20(key, NONCE, bytes.fill(0), bytes, block);
      block += BLOCKS_PER_REFILL;
      offset = 0;
    }
    offset += 4;
    return words.getUint32(offset - 4, true);
  }

  function below(bound: number): number {
    if (!(bound >= 1 && bound <= WORD)) throw new RangeError(`Cannot draw below ${bound}`);
    // Words past the last whole multiple of the bound would favour small numbers.
    const limit = WORD - (WORD % bound);
    let drawn = word();
    while (drawn >= limit) drawn = word();
    return drawn % bound;
  }

  return {
    below,
    fraction: () => word() / WORD,
    pick: <Item>(items: readonly Item[]) => items[below(items.length)] as Item,
    shuffled<Item>(items: readonly Item[]): Item[] {
      const deck = [...items];
      for (let last = deck.length - 1; last > 0; last--) {
        const other = below(last + 1);
        [deck[last], deck[other]] = [deck[other] as Item, deck[last] as Item];
      }
      return deck;
    },
  };
}
