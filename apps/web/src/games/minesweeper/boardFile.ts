import { ok, type Result, refuse } from "@pegbox/core";
import { formatMbf, type Layout } from "@pegbox/core/minesweeper";
import { m } from "@pegbox/messages/minesweeper-web";
import { reasonOf } from "@pegbox/play";
import { download } from "../../frame/download.ts";

export async function readBoard(file: File): Promise<Result<Layout>> {
  try {
    const { LONGEST_FILE, parseBoardFile } = await import(
      "@pegbox/play/games/minesweeper/boardFile"
    );
    if (file.size > LONGEST_FILE) return refuse("too-long", m.fileTooLong());
    return parseBoardFile(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    return refuse("unreadable", m.fileUnreadable({ why: reasonOf(error) }));
  }
}

export function downloadBoard(name: string, layout: Layout): Result<null> {
  const bytes = formatMbf(layout);
  if (!bytes.ok) return bytes;
  download(name, new Blob([bytes.value], { type: "application/octet-stream" }));
  return ok(null);
}
