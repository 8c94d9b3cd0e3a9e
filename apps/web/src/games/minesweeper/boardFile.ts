import { ok, type Result, refuse } from "@pegbox/core";
import { formatMbf, type Layout, LONGEST_MBF, parseMbf } from "@pegbox/core/minesweeper";
import { m } from "@pegbox/messages/minesweeper-web";
import { reasonOf } from "@pegbox/play";
import { download } from "../../frame/download.ts";

export async function readBoard(file: File): Promise<Result<Layout>> {
  if (file.size > LONGEST_MBF) return refuse("too-long", m.fileTooLong());
  try {
    return parseMbf(new Uint8Array(await file.arrayBuffer()));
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
