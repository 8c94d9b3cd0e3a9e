import { createReadStream, existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { ok, printable, type Result, refuse } from "@pegbox/core";
import { formatMbf, type Layout, LONGEST_MBF, parseMbf, type Rows } from "@pegbox/core/minesweeper";
import { causeOf } from "../../frame/files.ts";

export async function readBoard(path: string): Promise<Result<Layout>> {
  try {
    const bytes = await buffer(createReadStream(path, { end: LONGEST_MBF }));
    if (bytes.length <= LONGEST_MBF) return parseMbf(bytes);
    return refuse("too-long", printable(`${path} is too long to be an MBF file.`));
  } catch (error) {
    return refuse("unreadable", printable(`${path} cannot be read: ${causeOf(error)}.`));
  }
}

/** Why a board of this size could not be written there, if that is known already. */
export function checkExport(path: string, rows: Rows): string | null {
  const fits = formatMbf({ rows, start: null });
  if (!fits.ok) return fits.error.reason;
  return existsSync(path) ? printable(`There is a file called ${path} already.`) : null;
}

/** Never writes over a file. Gives a sentence that says where the board went. */
export async function writeBoard(path: string, layout: Layout): Promise<Result<string>> {
  const bytes = formatMbf(layout);
  if (!bytes.ok) return bytes;
  try {
    await writeFile(path, bytes.value, { flag: "wx" });
    return ok(printable(`The board is in ${resolve(path)}`));
  } catch (error) {
    return refuse("unwritable", printable(`${path} cannot be written: ${causeOf(error)}.`));
  }
}
