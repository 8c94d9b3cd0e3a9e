import { ok, type Result, refuse } from "@pegbox/core";
import { formatMbf, type Layout, LONGEST_MBF, parseMbf } from "@pegbox/core/minesweeper";
import { reasonOf } from "@pegbox/play";

/** Long enough for any browser to have begun the download. */
const KEEP_URL_MS = 60_000;

export async function readBoard(file: File): Promise<Result<Layout>> {
  if (file.size > LONGEST_MBF)
    return refuse("too-long", "That file is too long to be an MBF file.");
  try {
    return parseMbf(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    return refuse("unreadable", `That file cannot be read (${reasonOf(error)}).`);
  }
}

export function downloadBoard(name: string, layout: Layout): Result<null> {
  const bytes = formatMbf(layout);
  if (!bytes.ok) return bytes;
  const href = URL.createObjectURL(new Blob([bytes.value], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
  return ok(null);
}
