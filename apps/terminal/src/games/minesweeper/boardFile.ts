import { createReadStream, existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { messageOf, ok, printable, type Result, refuse } from "@pegbox/core";
import { formatMbf, type Layout, type Rows } from "@pegbox/core/minesweeper";
import { type Message, say } from "@pegbox/messages";
import { m } from "@pegbox/messages/minesweeper-files";
import { LONGEST_BOARD_FILE, parseBoardFile } from "@pegbox/play/games/minesweeper/boardFile";
import { causeOf } from "../../frame/files.ts";

export async function readBoard(path: string): Promise<Result<Layout>> {
  try {
    const bytes = await buffer(createReadStream(path, { end: LONGEST_BOARD_FILE }));
    if (bytes.length <= LONGEST_BOARD_FILE) return parseBoardFile(bytes);
    return refuse("too-long", m.tooLong({ path: printable(path) }));
  } catch (error) {
    return refuse("unreadable", m.unreadable(failure(path, error)));
  }
}

/** Why a board of this size could not be written there, if that is known already. */
export function checkExport(path: string, rows: Rows): Message | null {
  const fits = formatMbf({ rows, start: null });
  if (!fits.ok) return messageOf(fits.error);
  return existsSync(path) ? m.exists({ path: printable(path) }) : null;
}

/** Never writes over a file. Gives a sentence that says where the board went. */
export async function writeBoard(path: string, layout: Layout): Promise<Result<Message>> {
  const bytes = formatMbf(layout);
  if (!bytes.ok) return bytes;
  try {
    await writeFile(path, bytes.value, { flag: "wx" });
    return ok(m.written({ path: printable(resolve(path)) }));
  } catch (error) {
    return refuse("unwritable", m.unwritable(failure(path, error)));
  }
}

function failure(path: string, error: unknown): { path: string; cause: string } {
  return { path: printable(path), cause: printable(say(causeOf(error))) };
}
