import { ok, type Result, refuse } from "@pegbox/core";
import {
  type Layout,
  parseMbf,
  parseTypedLayout,
  parseTypedPosition,
} from "@pegbox/core/minesweeper";
import {
  LONGEST_FILE,
  parseBinaryReplay,
  parseRawvf,
  type Replay,
  type ReplayFile,
} from "@pegbox/core/minesweeper/replay";
import { looksLikeMbf, parseSharedBoard } from "@pegbox/core/minesweeper/shared";
import { m } from "@pegbox/messages/minesweeper-formats";
import { decodeText } from "../../../frame/decoding/index.ts";

/** Far more than any one grid has, with its borders and blank lines. */
const MOST_LINES = 20_000;

/** What a file or a pasted text holds. A position stays text, as it may lack its mine count. */
export type Contents =
  | { readonly kind: "board"; readonly layout: Layout }
  | ({ readonly kind: "replay" } & ReplayFile)
  | { readonly kind: "position"; readonly text: string };

/** Tells a file by its bytes, whatever its name. */
export function parseFile(bytes: Uint8Array): Result<Contents> {
  if (bytes.length > LONGEST_FILE) return refuse("too-long", m.tooLong());
  const mbf = parseMbf(bytes);
  if (mbf.ok) return asBoard(mbf);
  const binary = parseBinaryReplay(bytes);
  if (binary?.ok) return asReplay(binary);
  const text = decodeText(bytes);
  const typed = parseText(text);
  if (typed !== null) return typed;
  // A short MBF file may begin like an AVF one, and has the more to bear it out.
  if (looksLikeMbf(bytes) && (binary === null || binary.error.code === "cut-off")) return mbf;
  if (binary !== null) return binary;
  return text.trim() === "" ? refuse("empty", m.empty()) : refuse("unknown-format", m.unknown());
}

/** The board in a file of any kind that has one. */
export function parseBoardFile(bytes: Uint8Array): Result<Layout> {
  const contents = parseFile(bytes);
  if (!contents.ok) return contents;
  const { value } = contents;
  return value.kind === "position" ? refuse("position", m.positionNotBoard()) : ok(value.layout);
}

export function parseReplayFile(bytes: Uint8Array): Result<Replay> {
  const contents = parseFile(bytes);
  if (!contents.ok) return contents;
  const { value } = contents;
  if (value.kind === "replay") return value.replay;
  return refuse("no-moves", m.notReplay({ kind: value.kind }));
}

function parseText(text: string): Result<Contents> | null {
  const replay = parseRawvf(text);
  if (replay !== null) return asReplay(replay);
  if (/[^\P{Cc}\s]|\uFFFD/u.test(text)) return null;
  const shared = parseSharedBoard(text);
  if (shared !== null) return asBoard(shared);
  if (text.split(/[\r\n]/, MOST_LINES).length === MOST_LINES) return null;
  const layout = parseTypedLayout(text);
  if (layout.ok) return asBoard(layout);
  const stated = parseTypedPosition(text);
  const position =
    !stated.ok && stated.error.code === "no-mines" ? parseTypedPosition(text, 0) : stated;
  if (position.ok && position.value.position.rows.length > 1) return ok({ kind: "position", text });
  if (!isGrid(text)) return null;
  return position.ok || text.includes("*") || !/\d/.test(text) ? layout : position;
}

/** Whether so much of the text is cells that it helps to say which of them is wrong. */
function isGrid(text: string): boolean {
  const count = (signs: RegExp): number => text.length - text.replace(signs, "").length;
  return /[.*]/.test(text) && count(/[.*?#\d]/g) > 1 + count(/\p{L}/gu);
}

function asBoard(layout: Result<Layout>): Result<Contents> {
  return layout.ok ? ok({ kind: "board", layout: layout.value }) : layout;
}

function asReplay(file: Result<ReplayFile>): Result<Contents> {
  return file.ok ? ok({ kind: "replay", ...file.value }) : file;
}
