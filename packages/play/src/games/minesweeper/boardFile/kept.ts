// Opened replay files, kept so that their review outlasts a reload. They are no part of the history.
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { ok, type Result, refuse } from "@pegbox/core";
import type { Replay } from "@pegbox/core/minesweeper/replay";
import { m } from "@pegbox/messages/minesweeper-formats";
import { freshId } from "../../../frame/fresh.ts";
import { reasonOf } from "../../../frame/jobRunner.ts";
import type { Store } from "../../../frame/store.ts";
import { parseReplayFile } from "./contents.ts";

const COLLECTION = "minesweeper/files";
const FORMAT = 1;
const MOST_KEPT = 20;

/** Gives the key to recall it by. The oldest file makes room. */
export async function keepReplayFile(store: Store, bytes: Uint8Array): Promise<Result<string>> {
  try {
    const kept = (await store.list(COLLECTION)).sort((a, b) => b.writtenAt - a.writtenAt);
    for (const { key } of kept.slice(MOST_KEPT - 1)) await store.remove(COLLECTION, key);
    const key = freshId(Date.now());
    await store.write(COLLECTION, key, JSON.stringify({ format: FORMAT, hex: bytesToHex(bytes) }));
    return ok(key);
  } catch (error) {
    return refuse("unwritable", m.notKept({ why: reasonOf(error) }));
  }
}

export async function recallReplay(store: Store, key: string): Promise<Result<Replay>> {
  const bytes = bytesIn((await store.read(COLLECTION, key)) ?? "");
  return bytes === null ? refuse("no-match", m.forgotten()) : parseReplayFile(bytes);
}

function bytesIn(text: string): Uint8Array | null {
  try {
    const { format, hex } = JSON.parse(text);
    return format === FORMAT ? hexToBytes(hex) : null;
  } catch {
    return null;
  }
}
