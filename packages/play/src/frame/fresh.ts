import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";

/** 128 bits, because a short seed can be worked out from the game that it deals. */
export function freshSeed(): string {
  return bytesToHex(randomBytes(16));
}

/** Ids sort by the time at which they were made. */
export function freshId(now: number): string {
  return `${now.toString(36).padStart(9, "0")}-${bytesToHex(randomBytes(3))}`;
}
