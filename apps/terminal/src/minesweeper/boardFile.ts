import { writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { printable, unwrap } from "@pegbox/core";
import { formatMbf, type Layout } from "@pegbox/core/minesweeper";
import { type Message, reasonOf } from "@pegbox/play";
import { rejectFile } from "./commands/input.ts";

/** Never writes over a file. Says where the board went, or why it did not. */
export async function writeBoard(path: string, layout: Layout): Promise<Message> {
  try {
    const bytes = unwrap(formatMbf(layout));
    await writeFile(path, bytes, { flag: "wx" }).catch((error) => rejectFile("write", path, error));
    return { tone: "info", text: printable(`The board is in ${resolve(path)}`) };
  } catch (error) {
    return { tone: "refusal", text: reasonOf(error) };
  }
}
