import { m } from "@pegbox/messages/minesweeper-formats";
import { ok, RefusalError, type Result, refuse } from "../../result.ts";
import { type Layout, rulesFor } from "../layout.ts";
import { isAvf, readAvf } from "./avf.ts";
import { isEvf, readEvf } from "./evf.ts";
import { isMvf } from "./mvf.ts";
import { playBack } from "./playBack.ts";
import { isRawvf, readRawvf } from "./rawvf.ts";
import type { Recording } from "./recording.ts";
import type { Replay } from "./replay.ts";
import { isRmv, readRmv } from "./rmv.ts";

/** A whole file has a board, even if its game was played by rules that Pegbox cannot follow. */
export interface ReplayFile {
  readonly layout: Layout;
  readonly replay: Result<Replay>;
}

/** Reads AVF, RMV or EVF, and refuses MVF by name. Null for any other bytes. */
export function parseBinaryReplay(bytes: Uint8Array): Result<ReplayFile> | null {
  if (isMvf(bytes)) return refuse("unsupported-format", m.mvf());
  if (isRmv(bytes)) return fileOf(() => readRmv(bytes));
  const readers = [...(isEvf(bytes) ? [readEvf] : []), ...(isAvf(bytes) ? [readAvf] : [])];
  // With no signatures to go by, a file may begin like both.
  const files = readers.map((read) => fileOf(() => read(bytes)));
  return files.find((file) => file.ok) ?? files[0] ?? null;
}

/** Null if the text is not RAWVF. */
export function parseRawvf(text: string): Result<ReplayFile> | null {
  return isRawvf(text) ? fileOf(() => readRawvf(text)) : null;
}

function fileOf(read: () => Recording): Result<ReplayFile> {
  const recording = attempt(read);
  if (!recording.ok) return recording;
  const { layout } = recording.value;
  const rules = rulesFor(layout);
  if (!rules.ok) return rules;
  const replay = attempt(() => playBack(recording.value));
  return replay.ok || replay.error.code === "other-rules" ? ok({ layout, replay }) : replay;
}

function attempt<Value>(work: () => Value): Result<Value> {
  try {
    return ok(work());
  } catch (error) {
    if (error instanceof RefusalError) return { ok: false, error: error.refusal };
    throw error;
  }
}
