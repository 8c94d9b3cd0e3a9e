import { ok, type Result, refuse } from "@pegbox/core";
import { m, t } from "@pegbox/messages/web-settings";
import { type GameHistories, reasonOf } from "@pegbox/play";
import { describeUnreadable } from "@pegbox/play/features/history";
import {
  checkExportSize,
  describeExportedPuzzles,
  describeImport,
  exportAll,
  exportName,
  importAll,
} from "@pegbox/play/features/transfer";
import { inOneStep } from "../../frame/browserStore.ts";

/** A file to import, or null for an export. */
export type TransferRequest = File | null;

export type TransferReply = Result<{ readonly words: string; readonly file: File | null }>;

/** For a worker: an import plays every game in the file through, which would freeze the page. */
export async function transfer(
  games: GameHistories,
  file: TransferRequest,
): Promise<TransferReply> {
  try {
    // Fetched first, since a transaction ends if it waits for anything but the store.
    await Promise.all(Object.values(games).map((load) => load()));
    return await (file === null ? exportFile(games) : importFile(games, file));
  } catch (error) {
    return refuse("failed", m.transferFailed({ reason: reasonOf(error) }));
  }
}

async function exportFile(histories: GameHistories): Promise<TransferReply> {
  const exported = await inOneStep((store) => exportAll(store, histories));
  if (!exported.ok) return exported;
  const { text, games, puzzles, unreadable } = exported.value;
  const file = new File([text], exportName(), { type: "application/json" });
  const words = [
    t.exported({ games, file: file.name }),
    describeExportedPuzzles(puzzles),
    describeUnreadable(unreadable),
  ]
    .filter(Boolean)
    .join(" ");
  return ok({ words, file });
}

async function importFile(histories: GameHistories, file: File): Promise<TransferReply> {
  const size = checkExportSize(file.size);
  if (!size.ok) return size;
  const bytes = new Uint8Array(await file.arrayBuffer());
  const imported = await inOneStep((store) => importAll(store, histories, bytes));
  return imported.ok ? ok({ words: describeImport(imported.value), file: null }) : imported;
}
