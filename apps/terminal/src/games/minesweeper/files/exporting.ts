// Line mode's `export FILE`: the board as MBF, or the whole game if the name asks for RAWVF.
import { existsSync } from "node:fs";
import { messageOf, printable, type Result, refuse } from "@pegbox/core";
import { formatMbf, type Minesweeper, type Rows } from "@pegbox/core/minesweeper";
import type { Message } from "@pegbox/messages";
import { m } from "@pegbox/messages/minesweeper-files";
import { m as lines } from "@pegbox/messages/minesweeper-lines";
import type { MatchHandle, Store } from "@pegbox/play";
import { writeBoard, writeReplay } from "../boardFile.ts";

const RAWVF = /\.rawvf$/i;

/** Why it could not be written there, if that is known already. A replay needs the match's store. */
export function checkExport(path: string, rows: Rows, store: Store | undefined): Message | null {
  if (existsSync(path)) return m.exists({ path: printable(path) });
  if (RAWVF.test(path)) return store === undefined ? m.replayLater() : null;
  const fits = formatMbf({ rows, start: null });
  return fits.ok ? null : messageOf(fits.error);
}

export async function exportGame(
  path: string,
  handle: MatchHandle<Minesweeper>,
  store: Store | undefined,
): Promise<Result<Message>> {
  const layout = handle.snapshot().view.ending?.layout;
  if (!layout) return refuse("no-board", lines.noLayout());
  if (store === undefined || !RAWVF.test(path)) return writeBoard(path, layout);
  const { savedSubject } = await import("@pegbox/play/games/minesweeper/review");
  await handle.settled();
  const saved = await savedSubject(store, handle.snapshot().id);
  return saved.ok ? writeReplay(path, saved.value.replay) : saved;
}
