import { ok, type Result } from "@pegbox/core";
import { formatMbf, type Layout } from "@pegbox/core/minesweeper";
import { download } from "../../frame/download.ts";

export function downloadBoard(name: string, layout: Layout): Result<null> {
  const bytes = formatMbf(layout);
  if (!bytes.ok) return bytes;
  download(name, new Blob([bytes.value], { type: "application/octet-stream" }));
  return ok(null);
}
