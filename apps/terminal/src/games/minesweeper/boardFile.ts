import { createReadStream, existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { ok, printable, type Result, refuse } from "@pegbox/core";
import { formatMbf, type Layout } from "@pegbox/core/minesweeper";
import type { Replay } from "@pegbox/core/minesweeper/replay";
import { type Message, say } from "@pegbox/messages";
import { m } from "@pegbox/messages/minesweeper-files";
import type { Contents } from "@pegbox/play/games/minesweeper/boardFile";
import { causeOf } from "../../frame/files.ts";

type Readers = typeof import("@pegbox/play/games/minesweeper/boardFile");

const STANDARD_INPUT = "-";
/** Text that was meant as a board, so that a file of that name is not what is missing. */
const BOARD_TEXT = /[*\n]|\d[:#]|\bb=\d|^(\p{AHex}{2}[ ,]*){4}/u;

/** Each of these takes a path, "-" for standard input, or the text itself. */
export function readBoard(source: string): Promise<Result<Layout>> {
  return read(source, (readers) => readers.parseBoardFile);
}

export function readReplay(source: string): Promise<Result<Replay>> {
  return read(source, (readers) => readers.parseReplayFile);
}

export function readContents(source: string): Promise<Result<Contents>> {
  return read(source, (readers) => readers.parseFile);
}

async function read<Value>(
  source: string,
  choose: (readers: Readers) => (bytes: Uint8Array) => Result<Value>,
): Promise<Result<Value>> {
  const readers = await import("@pegbox/play/games/minesweeper/boardFile");
  const parse = choose(readers);
  const piped = source === STANDARD_INPUT;
  if (!piped && !existsSync(source)) {
    const typed = parse(Buffer.from(source));
    if (typed.ok || (BOARD_TEXT.test(source) && typed.error.code !== "unknown-format"))
      return typed;
  }
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of piped ? process.stdin : createReadStream(source)) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > readers.LONGEST_FILE) break;
    }
  } catch (error) {
    return refuse("unreadable", m.unreadable(failure(source, error)));
  }
  return parse(Buffer.concat(chunks));
}

/** Never writes over a file. Gives a sentence that says where the board went. */
export function writeBoard(path: string, layout: Layout): Promise<Result<Message>> {
  return write(path, formatMbf(layout), m.written);
}

/** As `writeBoard`, for a whole game as RAWVF. */
export async function writeReplay(path: string, replay: Replay): Promise<Result<Message>> {
  const { formatRawvf } = await import("@pegbox/core/minesweeper/replay");
  return write(path, formatRawvf(replay), m.replayWritten);
}

async function write(
  path: string,
  contents: Result<Uint8Array | string>,
  written: (place: { path: string }) => Message,
): Promise<Result<Message>> {
  if (!contents.ok) return contents;
  try {
    await writeFile(path, contents.value, { flag: "wx" });
    return ok(written({ path: printable(resolve(path)) }));
  } catch (error) {
    return refuse("unwritable", m.unwritable(failure(path, error)));
  }
}

function failure(path: string, error: unknown): { path: string; cause: string } {
  return { path: printable(path), cause: printable(say(causeOf(error))) };
}
