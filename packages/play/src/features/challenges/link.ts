import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { createRandom, ok, type Result, refuse, sha256Hex, tidy } from "@pegbox/core";
import { m } from "@pegbox/messages/challenges";
import { type ContestFamily, hasContests } from "../../catalogue/index.ts";
import { damagedLink } from "../../frame/history/contests.ts";

const LINK_FORMAT = 1;
const CHECK_BYTES = 4;
const SALT_BYTES = 3;
const LONGEST_LINK = 10_000;

/** A link that is whole. Its game's `ChallengeCodec` reads the contents. */
export interface ChallengeLink {
  readonly game: ContestFamily;
  readonly contents: Uint8Array;
  /** The link's checksum, which tells it from others. */
  readonly check: string;
}

/**
 * "1-GAME-HEX": a checksum, and then a salt and the contents under a stream drawn from that
 * checksum. It stops a glance, not a programmer. The salt keeps one code from always looking alike.
 */
export function seal(game: ContestFamily, contents: Uint8Array, seed: string): string {
  const salted = concatBytes(hexToBytes(sha256Hex(seed).slice(0, 2 * SALT_BYTES)), contents);
  const check = checkOf(game, salted);
  return `${LINK_FORMAT}-${game}-${check}${bytesToHex(scramble(salted, check))}`;
}

/** Reads a whole link, or the part after its `#`, even if mail has wrapped or bracketed it. */
export function parseChallengeLink(text: string): Result<ChallengeLink> {
  if (text.length > LONGEST_LINK) return refuse("too-long", m.tooLong());
  const typed = tidy(text).replace(/\s+/g, "").replace("%23", "#");
  const fragment = typed.slice(typed.indexOf("#") + 1).replace(/^\p{P}+|[\p{P}>]+$/gu, "");
  const [, format, game, hex = ""] = /^([1-9]\d{0,3})(?:-([^-]*)(?:-(.*))?)?$/.exec(fragment) ?? [];
  if (format === undefined || (game === undefined && !typed.includes("#"))) {
    return /\/challenge\/?#?$/.test(typed)
      ? damagedLink()
      : refuse("not-a-challenge", m.notALink());
  }
  if (Number(format) > LINK_FORMAT && hex !== "") {
    return refuse("newer-format", m.newer({ format }));
  }
  if (!hasContests(game) || !/^([0-9a-f]{2})+$/.test(hex)) return damagedLink();
  const check = hex.slice(0, 2 * CHECK_BYTES);
  const salted = scramble(hexToBytes(hex.slice(check.length)), check);
  if (checkOf(game, salted) !== check) return damagedLink();
  return ok({ game, contents: salted.slice(SALT_BYTES), check });
}

/** `SERVER/challenge#FRAGMENT`. Browsers send no fragment, so the server never sees the secret. */
export function challengeUrl(server: string, fragment: string): string {
  return `${server.replace(/\/+$/, "")}/challenge#${fragment}`;
}

function checkOf(game: string, bytes: Uint8Array): string {
  return bytesToHex(sha256(concatBytes(utf8ToBytes(game), bytes)).slice(0, CHECK_BYTES));
}

/** It is its own inverse. */
function scramble(bytes: Uint8Array, key: string): Uint8Array {
  const random = createRandom(key);
  return bytes.map((byte) => byte ^ random.below(256));
}
